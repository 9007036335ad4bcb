#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "platform/mapping.hpp"

namespace atlasbin::detail {
namespace {

Result<std::span<const std::byte>> map_descriptor(int descriptor) {
  struct stat info {};
  if (fstat(descriptor, &info) != 0 || !S_ISREG(info.st_mode)) return Status::cannot_open;
  if (!std::in_range<size_t>(info.st_size)) return Status::out_of_memory;
  const auto size = static_cast<size_t>(info.st_size);
  if (size == 0) return std::span<const std::byte>();

  const void* start = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
  if (start == MAP_FAILED) return Status::cannot_open;
  return std::span(static_cast<const std::byte*>(start), size);
}

}  // namespace

Result<std::span<const std::byte>> map_file(const char* path) {
  // Without O_NONBLOCK, opening a named pipe waits for a writer.
  const int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (descriptor < 0) return Status::cannot_open;
  const auto mapping = map_descriptor(descriptor);
  close(descriptor);
  return mapping;
}

void unmap_file(std::span<const std::byte> mapping) {
  if (!mapping.empty()) munmap(const_cast<std::byte*>(mapping.data()), mapping.size());
}

}  // namespace atlasbin::detail
