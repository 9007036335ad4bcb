#pragma once

#include "gather/disk.hpp"
#include "gather/file_role.hpp"
#include "settings/rules.hpp"

namespace baker {

struct SearchResult {
  fs::path path;
  std::string from_root;
  FileRole role = FileRole::unrelated;
  std::string identity = {};  ///< Of a file. See Disk::identity_of().
};

struct FolderSearch {
  std::vector<SearchResult> files;
  std::vector<SearchResult> excluded_folders;  ///< The outermost ones, which were not entered.
};

/// The files in and under `folder` that have a role, less hidden entries, CMake build folders and
/// what the `rules`, if any, exclude. Each rules file that it meets joins those. Each real folder
/// is visited once, by a path without links if there is one.
/// `from_root` leads to the folder, and is empty or ends in '/'.
FolderSearch search_folder(const fs::path& folder, const std::string& from_root, Rules* rules,
                           Disk& disk, Diagnostics& diagnostics);

/// Lets the rules match what lies in excluded folders, since a section for such a file is no
/// mistake.
void match_excluded_files(std::span<const SearchResult> folders, Rules& rules, Disk& disk);

}  // namespace baker
