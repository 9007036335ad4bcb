// Listing and making folders. On Windows, std::filesystem cannot do either for a path of over 260
// characters.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace baker {

enum class EntryKind : char { file, folder, link };

struct NamedEntry {
  std::string name;
  EntryKind kind = EntryKind::file;
};

/// In no particular order.
std::vector<NamedEntry> entries_of(const std::filesystem::path& folder, std::error_code& problem);

/// Makes the folder, and those that lead to it, unless they exist.
std::error_code make_folders(const std::filesystem::path& folder);

}  // namespace baker
