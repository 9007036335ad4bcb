#include "platform/mapping.hpp"
#include "platform/memory.hpp"
#include "platform/windows.hpp"

namespace atlasbin::detail {
namespace {

Result<std::span<const std::byte>> map_handle(HANDLE file) {
  LARGE_INTEGER size{};
  if (!GetFileSizeEx(file, &size)) return Status::cannot_open;
  if (!std::in_range<size_t>(size.QuadPart)) return Status::out_of_memory;
  if (size.QuadPart == 0) return std::span<const std::byte>();

  HANDLE mapping = CreateFileMappingW(file, nullptr, PAGE_READONLY, 0, 0, nullptr);
  if (mapping == nullptr) return Status::cannot_open;
  const void* start = MapViewOfFile(mapping, FILE_MAP_READ, 0, 0, 0);
  CloseHandle(mapping);
  if (start == nullptr) return Status::cannot_open;
  return std::span(static_cast<const std::byte*>(start), static_cast<size_t>(size.QuadPart));
}

}  // namespace

Result<std::span<const std::byte>> map_file(const wchar_t* path) {
  // As on other systems, a program that still has the file open is not in the way.
  constexpr DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
  HANDLE file = CreateFileW(path, GENERIC_READ, sharing, nullptr, OPEN_EXISTING,
                            FILE_ATTRIBUTE_NORMAL, nullptr);
  if (file == INVALID_HANDLE_VALUE) return Status::cannot_open;
  const auto mapping = map_handle(file);
  CloseHandle(file);
  return mapping;
}

void unmap_file(std::span<const std::byte> mapping) {
  if (!mapping.empty()) UnmapViewOfFile(mapping.data());
}

}  // namespace atlasbin::detail

atlasbin::Result<atlasbin::File> atlasbin::File::open(const char* path) {
  const int length = MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, nullptr, 0);
  if (length == 0) return Status::cannot_open;
  auto* wide =
      static_cast<wchar_t*>(detail::allocate(static_cast<size_t>(length) * sizeof(wchar_t)));
  if (wide == nullptr) return Status::out_of_memory;

  MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, length);
  Result<File> file = open(wide);
  detail::deallocate(wide);
  return file;
}
