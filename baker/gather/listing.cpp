#include "gather/listing.hpp"

#include <algorithm>

#include "gather/file_role.hpp"
#include "model/diagnostics.hpp"
#include "model/text.hpp"

namespace baker {

bool FolderEntry::is_searched() const {
  if (name.starts_with('.')) return false;
  const FileRole role = role_by_name(name);
  return kind != Kind::file || (role != FileRole::unrelated && role != FileRole::unread_art);
}

Listing list_folder(const fs::path& folder) {
  using Kind = FolderEntry::Kind;
  Listing listing;
  std::error_code problem;
  for (const fs::directory_entry& item : fs::directory_iterator(folder, problem)) {
    std::error_code gone;
    const Kind kind = item.is_symlink(gone)     ? Kind::link
                      : item.is_directory(gone) ? Kind::folder
                                                : Kind::file;
    std::string name = to_utf8(item.path().filename());
    listing.push_back({fold_case(name), std::move(name), kind});
  }
  if (problem) {
    throw LocatedError({folder}, "cannot list the folder: {}; check its permissions",
                       problem.message());
  }
  std::ranges::sort(listing);
  return listing;
}

}  // namespace baker
