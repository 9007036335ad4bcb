#include "system/spool.hpp"

#include <cerrno>
#include <cstdlib>
#include <system_error>

#include "model/diagnostics.hpp"
#include "model/text.hpp"
#include "system/files.hpp"

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace baker {
namespace {

#ifdef _WIN32

constexpr std::string_view folder_variable = "TMP";

fs::path temporary_folder() {
  std::wstring folder(MAX_PATH + 1, L'\0');
  folder.resize(GetTempPathW(MAX_PATH + 1, folder.data()));
  return folder;
}

std::error_code last_error() { return {static_cast<int>(GetLastError()), std::system_category()}; }

std::FILE* create_self_deleting(const fs::path& folder) {
  std::wstring path(MAX_PATH, L'\0');
  if (GetTempFileNameW(folder.c_str(), L"atl", 0, path.data()) == 0) return nullptr;
  return _wfopen(path.c_str(), L"w+bTD");
}

#else

constexpr std::string_view folder_variable = "TMPDIR";

/// fs::temp_directory_path() fails on an empty TMPDIR, and does not say which folder it tried.
fs::path temporary_folder() {
  const char* chosen = std::getenv("TMPDIR");
  return chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
}

std::error_code last_error() { return {errno, std::generic_category()}; }

std::FILE* create_self_deleting(const fs::path& folder) {
  std::string path = folder / ".atlasbin-XXXXXX";
  const int descriptor = mkstemp(path.data());
  if (descriptor < 0) return nullptr;
  unlink(path.c_str());
  return fdopen(descriptor, "w+b");
}

#endif

[[noreturn]] void fail(std::error_code cause = last_error()) {
  throw LocatedError({},
                     "cannot use a file in the temporary folder {}: {}; set {} to a folder that "
                     "you can write to and that has room",
                     to_utf8(temporary_folder()), cause.message(), folder_variable);
}

/// Writes constant bytes and reads others. Each call names its offset, so threads need no lock.
/// Returns how many bytes it moved, which is at least one.
template <class Byte>
size_t transfer_some(std::FILE* file, uint64_t offset, std::span<Byte> bytes) {
#ifdef _WIN32
  auto* handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file)));
  OVERLAPPED place{};
  place.Offset = static_cast<DWORD>(offset);
  place.OffsetHigh = static_cast<DWORD>(offset >> 32);
  DWORD count = 0;
  if constexpr (std::is_const_v<Byte>) {
    WriteFile(handle, bytes.data(), static_cast<DWORD>(bytes.size()), &count, &place);
  } else {
    ReadFile(handle, bytes.data(), static_cast<DWORD>(bytes.size()), &count, &place);
  }
  if (count == 0) fail();
#else
  ssize_t count = 0;
  if constexpr (std::is_const_v<Byte>) {
    count = pwrite(fileno(file), bytes.data(), bytes.size(), static_cast<off_t>(offset));
  } else {
    count = pread(fileno(file), bytes.data(), bytes.size(), static_cast<off_t>(offset));
  }
  if (count <= 0) fail();
#endif
  return static_cast<size_t>(count);
}

template <class Byte>
void transfer(std::FILE* file, uint64_t offset, std::span<Byte> bytes) {
  for (size_t done = 0; done < bytes.size();) {
    done += transfer_some(file, offset + done, bytes.subspan(done));
  }
}

}  // namespace

Spool::Spool() : file_(create_self_deleting(temporary_folder())) {
  if (!file_) fail();
}

uint64_t Spool::append(std::span<const std::byte> bytes) {
  const uint64_t offset = size_.fetch_add(bytes.size());
  transfer(file_.get(), offset, bytes);
  return offset;
}

void Spool::read(uint64_t offset, std::span<std::byte> bytes) const {
  transfer(file_.get(), offset, bytes);
}

}  // namespace baker
