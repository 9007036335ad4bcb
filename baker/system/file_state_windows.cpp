#include "system/file_state.hpp"
#include "system/windows.hpp"

namespace baker {
namespace {

/// Windows counts in 100 ns from 1601.
int64_t nanoseconds(LARGE_INTEGER time) {
  return static_cast<int64_t>((static_cast<uint64_t>(time.QuadPart) - 116444736000000000) * 100);
}

uint64_t joined(DWORD high, DWORD low) { return uint64_t{high} << 32 | low; }

}  // namespace

FileState state_of(const std::filesystem::path& path) {
  const SharedHandle file(path, FILE_READ_ATTRIBUTES);
  if (!file.is_open()) return {};
  BY_HANDLE_FILE_INFORMATION info{};
  FILE_BASIC_INFO times{};
  const bool on_disk =
      GetFileType(file.get()) == FILE_TYPE_DISK &&
      GetFileInformationByHandle(file.get(), &info) != 0 &&
      GetFileInformationByHandleEx(file.get(), FileBasicInfo, &times, sizeof times) != 0;
  if (!on_disk) return {FileKind::other};
  return {
      (info.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? FileKind::folder : FileKind::file,
      info.dwVolumeSerialNumber, joined(info.nFileIndexHigh, info.nFileIndexLow),
      joined(info.nFileSizeHigh, info.nFileSizeLow), nanoseconds(times.LastWriteTime),
      // FAT keeps no time of change.
      nanoseconds(times.ChangeTime.QuadPart != 0 ? times.ChangeTime : times.LastWriteTime)};
}

void touch(const std::filesystem::path& path) {
  FILETIME now{};
  GetSystemTimePreciseAsFileTime(&now);
  SetFileTime(SharedHandle(path, FILE_WRITE_ATTRIBUTES).get(), nullptr, nullptr, &now);
}

}  // namespace baker
