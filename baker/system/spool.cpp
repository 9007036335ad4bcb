#include "system/spool.hpp"

#include <cerrno>
#include <system_error>

#include "model/diagnostics.hpp"

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace baker {
namespace {

[[noreturn]] void fail(std::error_code cause = {errno, std::generic_category()}) {
  throw LocatedError(
      {}, "cannot use a file in the system's temporary folder: {}; check that it has room",
      cause.message());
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
  if (count == 0) fail({static_cast<int>(GetLastError()), std::system_category()});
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

Spool::Spool() : file_(std::tmpfile()) {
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
