#pragma once

#include <string>
#include <vector>

#include "system/files.hpp"
#include "system/folders.hpp"

namespace baker {

struct FolderEntry {
  std::string folded_name;
  std::string name;
  EntryKind kind = EntryKind::file;

  /// Whether a search of the folder can take anything from it.
  bool is_searched() const;
  /// Whether a search takes it, or tells that it was passed over.
  bool is_noticed() const;
  auto operator<=>(const FolderEntry&) const = default;
};

/// Ordered, so that names which differ only in letter case are neighbours.
using Listing = std::vector<FolderEntry>;

/// Throws a LocatedError if the folder cannot be read.
Listing list_folder(const fs::path& folder);

}  // namespace baker
