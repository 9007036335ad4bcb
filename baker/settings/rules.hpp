// From rules to the settings of a file. A rules file is read into Sections (rules_file.hpp), whose
// keys are those of setting_table.hpp. Rules::match() finds the sections that cover a path, and
// Rules::resolve() applies their rules in order of precedence.
#pragma once

#include <list>
#include <memory>

#include "model/options.hpp"
#include "settings/matches.hpp"

namespace baker {

struct ResolvedSettings : SheetSettings {
  /// The rule that decided each key, such as "grid" or "box.hit". `cells` is under "grid".
  std::map<std::string, const Rule*> set_by;

  /// Of the rule that set the key, or else `otherwise`.
  Location where(const std::string& key, Location otherwise) const;
};

using SharedSettings = std::shared_ptr<const ResolvedSettings>;

/// Whether the search passes over a file or folder, and why.
struct Exclusion {
  bool is_excluded = false;
  const Rule* decided_by = nullptr;  ///< Null if nothing speaks of it.
  /// The --exclude that would decide if there were no rules files.
  const Rule* option = nullptr;
};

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

  /// For a file or folder with these `matches`. As in .gitignore, a negated --exclude cannot take
  /// back what lies in an excluded folder, but a rules file can.
  Exclusion exclusion_of(const Matches& matches, const Exclusion& of_folder);

  /// Whether the bake sees every file that this rule of a rules file may speak of.
  bool sees_all_files_of(const Rule& rule) const;
  // Each of these asks every RuleSet.
  bool can_include_again() const;
  bool has_unmatched_section() const;
  void report_idle_rules() const;

 private:
  /// Rules files, each with how many names of a path from the root lead to its folder.
  using FolderRules = std::vector<std::pair<RuleSet*, size_t>>;

  RuleSet& read_set(const std::filesystem::path& file, Precedence precedence, bool sees_all_files);
  const FolderRules& rules_above(const std::filesystem::path& folder, size_t depth);

  Diagnostics& diagnostics_;
  std::vector<Rule> for_every_file_;
  std::list<RuleSet> sets_;
  std::vector<RuleSet*> from_root_;  ///< Those whose patterns start at the root.
  /// Each atlasbin.ini with its name as it is spelt, by the full path of its folder.
  std::multimap<std::filesystem::path, std::pair<std::filesystem::path, RuleSet*>> by_folder_;
  /// What rules_above() and resolve() have returned.
  std::map<std::pair<std::filesystem::path::string_type, size_t>, FolderRules> known_folders_;
  std::map<std::vector<const MergedSection*>, SharedSettings> resolved_;
};

}  // namespace baker
