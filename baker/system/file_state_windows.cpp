#include "system/file_state.hpp"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

namespace baker {
namespace {

/// Windows counts in 100 ns from 1601.
int64_t nanoseconds(LARGE_INTEGER time) {
  return static_cast<int64_t>((static_cast<uint64_t>(time.QuadPart) - 116444736000000000) * 100);
}

uint64_t joined(DWORD high, DWORD low) { return uint64_t{high} << 32 | low; }

}  // namespace

FileState state_of(const std::filesystem::path& path) {
  HANDLE file = CreateFileW(path.c_str(), FILE_READ_ATTRIBUTES,
                            FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                            OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
  if (file == INVALID_HANDLE_VALUE) return {};
  BY_HANDLE_FILE_INFORMATION info{};
  FILE_BASIC_INFO times{};
  const bool on_disk = GetFileType(file) == FILE_TYPE_DISK &&
                       GetFileInformationByHandle(file, &info) != 0 &&
                       GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times) != 0;
  CloseHandle(file);
  if (!on_disk) return {FileKind::other};
  return {
      (info.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? FileKind::folder : FileKind::file,
      info.dwVolumeSerialNumber, joined(info.nFileIndexHigh, info.nFileIndexLow),
      joined(info.nFileSizeHigh, info.nFileSizeLow), nanoseconds(times.LastWriteTime),
      // FAT keeps no time of change.
      nanoseconds(times.ChangeTime.QuadPart != 0 ? times.ChangeTime : times.LastWriteTime)};
}

}  // namespace baker
