#include <io.h>

#include "system/temporary_file.hpp"
#include "system/windows.hpp"

namespace baker {
namespace {

size_t call_at(auto call, std::FILE* file, uint64_t offset, auto bytes) {
  OVERLAPPED place{};
  place.Offset = static_cast<DWORD>(offset);
  place.OffsetHigh = static_cast<DWORD>(offset >> 32);
  DWORD count = 0;
  call(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file))), bytes.data(),
       static_cast<DWORD>(bytes.size()), &count, &place);
  return count;
}

}  // namespace

std::filesystem::path temporary_folder() {
  std::wstring folder(MAX_PATH + 1, L'\0');
  folder.resize(GetTempPathW(MAX_PATH + 1, folder.data()));
  return folder;
}

std::string_view temporary_folder_variable() { return "TMP"; }

std::FILE* create_self_deleting(const std::filesystem::path& folder) {
  std::wstring path(MAX_PATH, L'\0');
  if (GetTempFileNameW(folder.c_str(), L"atl", 0, path.data()) == 0) return nullptr;
  return _wfopen(path.c_str(), L"w+bTD");
}

size_t write_some(std::FILE* file, uint64_t offset, std::span<const std::byte> bytes) {
  return call_at(WriteFile, file, offset, bytes);
}

size_t read_some(std::FILE* file, uint64_t offset, std::span<std::byte> bytes) {
  return call_at(ReadFile, file, offset, bytes);
}

std::error_code temporary_file_error() { return last_windows_error(); }

}  // namespace baker
