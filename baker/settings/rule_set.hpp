#pragma once

#include <deque>

#include "settings/pattern_index.hpp"
#include "settings/rules_file.hpp"

namespace baker {

/// Orders sets of rules, so that the last value wins.
struct Precedence {
  enum Source { options, folder, extra_file } source = options;
  size_t position = 0;  ///< A folder's depth, or an extra file's place on the command line.
  std::string file;     ///< Empty for the options.

  auto operator<=>(const Precedence&) const = default;
};

/// All the sections of one file that have the same pattern, and what they have matched so far.
struct MergedSection : Section {
  const Precedence* precedence = nullptr;
  bool has_matched = false;
  unsigned kinds_matched = no_kind;
};

struct SectionMatch {
  MergedSection* section = nullptr;
  /// How many names of the path lie below the outermost file or folder that the pattern matches.
  size_t names_below = 0;
  bool is_direct = false;  ///< The pattern matches the path itself.
};

/// The rules of one file, or of the command line.
class RuleSet {
 public:
  /// `sees_all_files` says that the bake sees every file that the rules may speak of, so that one
  /// which applies to none is a mistake. That is not so for a rules file above an input.
  RuleSet(std::vector<Section> sections, Precedence precedence, bool sees_all_files);
  RuleSet(const RuleSet&) = delete;
  RuleSet& operator=(const RuleSet&) = delete;

  /// Adds the sections that cover `path`, which starts where the patterns do.
  void match(std::span<const std::u32string> path, bool is_folder,
             std::vector<SectionMatch>& matches);

  bool is_from(const std::filesystem::path& file) const;
  bool sees_all_files() const { return sees_all_files_; }
  /// For a file that lies above one input, and then turns out to lie in another.
  void note_all_files_seen() { sees_all_files_ = true; }
  /// Whether a file could take back an exclusion, so that excluded folders must be searched too.
  bool can_include_again() const { return can_include_again_; }
  bool has_unmatched_section() const;
  /// Reports each section that has matched nothing, and each key that applied to nothing.
  void report_idle_rules(Diagnostics& diagnostics) const;

 private:
  Precedence precedence_;
  bool sees_all_files_;
  bool can_include_again_ = false;
  std::deque<MergedSection> sections_;
  PatternIndex index_;
};

}  // namespace baker
