#include "gather/listing.hpp"

#include <algorithm>

#include "gather/file_role.hpp"
#include "model/diagnostics.hpp"
#include "model/text.hpp"

namespace baker {

bool FolderEntry::is_searched() const {
  return is_noticed() && (kind != EntryKind::file || role_by_name(name) != FileRole::unread_art);
}

bool FolderEntry::is_noticed() const {
  return !name.starts_with('.') &&
         (kind != EntryKind::file || role_by_name(name) != FileRole::unrelated);
}

Listing list_folder(const fs::path& folder) {
  Listing listing;
  std::error_code problem;
  for (NamedEntry& entry : entries_of(folder, problem)) {
    listing.push_back({fold_case(entry.name), std::move(entry.name), entry.kind});
  }
  if (problem) {
    throw LocatedError({folder}, "cannot list the folder: {}; check its permissions",
                       problem.message());
  }
  std::ranges::sort(listing);
  return listing;
}

}  // namespace baker
