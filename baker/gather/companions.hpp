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
                                   std::span<const std::string> suffixes);

  /// Whether find() has given this file, which is then no sprite.
  bool has_found(const std::string& identity) const { return found_.contains(identity); }

 private:
  std::optional<fs::path> among_inputs(const std::string& identity_without_extension,
                                       const fs::path& image);
  std::optional<fs::path> on_disk(const fs::path& without_extension, const fs::path& image) const;

  const Gathering& gathering_;
  /// The images among the inputs, by their case-folded identities without the extension.
  std::multimap<std::string, const Input*> by_stem_;
  std::unordered_set<std::string> found_;
};

}  // namespace baker
