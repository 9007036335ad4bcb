#pragma once

#include <unordered_set>

#include "gather/gathering.hpp"

namespace baker {

struct FoundCompanion {
  size_t suffix = 0;  ///< A position in SheetSettings::companions.
  fs::path path;
};

/// Finds the images that lie beside another, under its name with a suffix.
class CompanionFinder {
 public:
  explicit CompanionFinder(const Gathering& gathering) : gathering_(gathering) {}

  /// The suffix may come before or after an ending such as @2x. Beside an image that a search
  /// found, only what the search found counts, so a companion can be excluded.
  std::vector<FoundCompanion> find(const fs::path& image, const std::string& identity,
                                   const ResolvedSettings& settings);

  /// Whether find() has given this file, which is then no sprite.
  bool has_found(const std::string& identity) const { return found_.contains(identity); }

  /// After the last find(): warns of each suffix of a rule that gave no image a companion, as it is
  /// likely mistyped, and its files are then baked as sprites. Excluding them is no mistake.
  void warn_of_idle_suffixes() const;

 private:
  /// What looking for one suffix of one rule has come to.
  struct SuffixSearch {
    bool has_found = false;
    std::map<std::string, fs::path> folders;  ///< Where it was in vain, by identity.
  };

  bool lies_in(const fs::path& folder, const std::string& suffix) const;
  std::optional<fs::path> among_inputs(const std::string& identity_without_extension,
                                       const fs::path& image);
  std::optional<fs::path> on_disk(const fs::path& without_extension, const fs::path& image) const;

  const Gathering& gathering_;
  /// The images among the inputs, by their case-folded identities without the extension.
  std::multimap<std::string, const Input*> by_stem_;
  std::unordered_set<std::string> found_;
  std::map<std::pair<const Rule*, std::string>, SuffixSearch> searches_;
};

}  // namespace baker
