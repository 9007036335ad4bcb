#pragma once

#include <filesystem>
#include <string>
#include <unordered_map>

namespace baker {

/// Where a volume ignores letter case or Unicode composition, as most on Windows and macOS do, one
/// file has many spellings. This finds the one that is on the disk, listing each folder only once.
class StoredNames {
 public:
  /// `folder / path`, with as much of `path` as exists spelt as it is stored.
  std::filesystem::path as_stored(const std::filesystem::path& folder,
                                  const std::filesystem::path& path);

 private:
  /// `folder` is empty or ends in '/'.
  std::string stored_name(const std::string& folder, const std::string& name);

  /// By case-folded name. Left empty for a folder in which case matters.
  using Names = std::unordered_multimap<std::string, std::string>;
  std::unordered_map<std::string, Names> folders_;
};

/// The same for a single path, without keeping the listings.
inline std::filesystem::path as_stored(const std::filesystem::path& folder,
                                       const std::filesystem::path& path) {
  return StoredNames().as_stored(folder, path);
}

}  // namespace baker
