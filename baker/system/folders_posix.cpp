#include "model/text.hpp"
#include "system/files.hpp"
#include "system/folders.hpp"

namespace baker {

std::vector<NamedEntry> entries_of(const fs::path& folder, std::error_code& problem) {
  std::vector<NamedEntry> entries;
  for (const fs::directory_entry& item : fs::directory_iterator(folder, problem)) {
    std::error_code gone;
    const EntryKind kind = item.is_symlink(gone)     ? EntryKind::link
                           : item.is_directory(gone) ? EntryKind::folder
                                                     : EntryKind::file;
    entries.push_back({to_utf8(item.path().filename()), kind});
  }
  return entries;
}

std::error_code make_folders(const fs::path& folder) {
  std::error_code problem;
  fs::create_directories(folder, problem);
  return problem;
}

}  // namespace baker
