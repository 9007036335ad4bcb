#include "gather/listing.hpp"

#include <algorithm>

#include "import/importers.hpp"
#include "model/diagnostics.hpp"
#include "model/text.hpp"

namespace baker {

bool FolderEntry::is_searched() const {
  return !name.starts_with('.') &&
         (kind != Kind::file || is_description_extension(extension_of(name)));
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
