#include <sys/stat.h>

#include "system/file_state.hpp"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

namespace baker {
namespace {

/// Wraps rather than overflows for a time after the year 2262.
int64_t nanoseconds(const timespec& time) {
  return static_cast<int64_t>(static_cast<uint64_t>(time.tv_sec) * 1'000'000'000 +
                              static_cast<uint64_t>(time.tv_nsec));
}

}  // namespace

FileState state_of(const std::filesystem::path& path) {
  struct stat info {};
  if (stat(path.c_str(), &info) != 0) return {};
  const FileKind kind = S_ISREG(info.st_mode)   ? FileKind::file
                        : S_ISDIR(info.st_mode) ? FileKind::folder
                                                : FileKind::other;
  return {kind,
          static_cast<uint64_t>(info.st_dev),
          info.st_ino,
          static_cast<uint64_t>(info.st_size),
          nanoseconds(info.st_mtim),
          nanoseconds(info.st_ctim)};
}

void touch(const std::filesystem::path& path) {
  std::error_code ignored;
  std::filesystem::last_write_time(path, std::filesystem::file_time_type::clock::now(), ignored);
}

}  // namespace baker
