#pragma once

#include "gather/disk.hpp"
#include "gather/file_role.hpp"
#include "gather/patterns.hpp"

namespace baker {

struct SearchResult {
  fs::path path;
  std::string from_root;
  FileRole role = FileRole::unrelated;
};

/// The files in and under `folder` that have a role, less hidden entries, CMake build folders and
/// what is `excluded`. Each real folder is visited once, by a path without links if there is one.
/// `from_root` leads from the root to the folder, and is empty or ends in '/'.
std::vector<SearchResult> search_folder(const fs::path& folder, const std::string& from_root,
                                        Patterns& excluded, Disk& disk, Diagnostics& diagnostics);

}  // namespace baker
