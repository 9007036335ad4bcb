#include "model/text.hpp"
#include "system/file_state.hpp"
#include "system/files.hpp"
#include "system/folders.hpp"
#include "system/windows.hpp"

namespace baker {
namespace {

/// Other reparse points, such as OneDrive's, are ordinary entries.
EntryKind kind_of(const WIN32_FIND_DATAW& entry) {
  if ((entry.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
      IsReparseTagNameSurrogate(entry.dwReserved0)) {
    return EntryKind::link;
  }
  return (entry.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? EntryKind::folder
                                                                  : EntryKind::file;
}

}  // namespace

std::vector<NamedEntry> entries_of(const fs::path& folder, std::error_code& problem) {
  std::vector<NamedEntry> entries;
  WIN32_FIND_DATAW entry{};
  HANDLE search = FindFirstFileW(openable(folder / "*").c_str(), &entry);
  for (bool found = search != INVALID_HANDLE_VALUE; found;
       found = FindNextFileW(search, &entry) != 0) {
    std::string name = to_utf8(entry.cFileName);
    if (name != "." && name != "..") entries.push_back({std::move(name), kind_of(entry)});
  }
  // An empty drive gives ERROR_FILE_NOT_FOUND, as its root has no "." or "..".
  if (GetLastError() != ERROR_NO_MORE_FILES && GetLastError() != ERROR_FILE_NOT_FOUND) {
    problem = last_windows_error();
  }
  if (search != INVALID_HANDLE_VALUE) FindClose(search);
  return entries;
}

std::error_code make_folders(const fs::path& folder) {
  if (state_of(folder).kind == FileKind::folder) return {};
  if (folder.has_relative_path() && folder.has_parent_path()) make_folders(folder.parent_path());
  if (CreateDirectoryW(openable(folder).c_str(), nullptr) != 0) return {};
  const std::error_code problem = last_windows_error();
  return state_of(folder).kind == FileKind::folder ? std::error_code() : problem;
}

}  // namespace baker
