#pragma once

#include <list>
#include <memory>

#include "model/options.hpp"
#include "settings/rule_set.hpp"

namespace baker {

/// The sections that cover a file, or any of several.
class Matches {
 public:
  struct Entry {
    MergedSection* section = nullptr;
    bool is_direct = false;  ///< It matches the file itself, and not only a folder above it.
    std::string matched;     ///< The outermost file or folder that it matches, from the root.
  };

  /// For a section that both have, this one's entry stays.
  void add(const Matches& other);
  void add(Entry entry);
  std::span<const Entry> entries() const { return entries_; }
  const Entry* entry_for(const Rule& rule) const;

  /// Records that the sections have matched a file of these kinds.
  void note(unsigned kinds) const;

 private:
  std::vector<Entry> entries_;  ///< By section.
};

struct ResolvedSettings : SheetSettings {
  /// The rule that decided each key, such as "grid" or "box.hit". `cells` is under "grid".
  std::map<std::string, const Rule*> set_by;

  /// Of the rule that set the key, or else `otherwise`.
  Location where(const std::string& key, Location otherwise) const;
};

using SharedSettings = std::shared_ptr<const ResolvedSettings>;

/// Every rule of a bake: the options, then each atlasbin.ini from the outer folder inward, then the
/// files of --rules. The last value of a key wins.
class Rules {
 public:
  Rules(const BakeOptions& options, Diagnostics& diagnostics);

  /// For the folder's own files and all below them. `is_searched` says that those are all in the
  /// bake, so that a section which matches none is a mistake.
  void add_folder_file(const std::filesystem::path& file, bool is_searched);
  void add_extra_file(const std::filesystem::path& file);

  /// `from_root` is the end of `path`. Rules files above the root do not count.
  Matches match(const std::filesystem::path& path, std::string_view from_root,
                bool is_folder = false);

  /// Files that match the same sections share one result.
  SharedSettings resolve(const Matches& matches);
  /// Nothing for a file that is in no group.
  static std::optional<std::string> group_of(const ResolvedSettings& settings,
                                             const Matches& matches);

  /// Whether --exclude hides this very file or folder. As in .gitignore, that hides all below it.
  static bool options_exclude(const Matches& matches);
  /// What rules files say of that, which overrides the options.
  std::optional<bool> files_exclude(const Matches& matches);

  bool can_include_again() const;
  bool has_unmatched_section() const;
  void report_idle_rules() const;

 private:
  /// A rules file, and how many names of a path from the root lead to its folder.
  using FolderRules = std::vector<std::pair<RuleSet*, size_t>>;

  RuleSet& read_set(const std::filesystem::path& file, Precedence precedence, bool checked);
  const FolderRules& rules_above(const std::filesystem::path& folder, size_t depth);

  Diagnostics& diagnostics_;
  std::vector<Rule> for_every_file_;
  std::list<RuleSet> sets_;
  std::vector<RuleSet*> from_root_;
  std::multimap<std::filesystem::path, std::pair<std::filesystem::path, RuleSet*>> by_folder_;
  std::map<std::pair<std::filesystem::path::string_type, size_t>, FolderRules> known_folders_;
  std::map<std::vector<const MergedSection*>, SharedSettings> resolved_;
};

}  // namespace baker
