#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <utility>

#include "system/files.hpp"
#include "system/partial_file.hpp"

namespace baker {
namespace {

bool is_still_at(const fs::path& path, int descriptor) {
  struct stat opened {};
  struct stat named {};
  return fstat(descriptor, &opened) == 0 && lstat(path.c_str(), &named) == 0 &&
         opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

std::FILE* open_locked(const fs::path& path) {
  while (true) {
    const int descriptor = open(path.c_str(), O_WRONLY | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
    if (descriptor < 0) return nullptr;
    const bool locked = flock(descriptor, LOCK_EX) == 0;
    // The writer that held the lock may have renamed this very file into place.
    const bool taken = locked && !is_still_at(path, descriptor);
    if (locked && !taken && ftruncate(descriptor, 0) == 0) return fdopen(descriptor, "wb");
    close(descriptor);
    if (!taken) return nullptr;
  }
}

}  // namespace

PartialFile::PartialFile(fs::path path, std::error_code& problem)
    : path_(std::move(path)), stream_(open_locked(path_)) {
  if (stream_ == nullptr) problem = {errno, std::generic_category()};
}

PartialFile::~PartialFile() {
  if (stream_ == nullptr) return;
  // Closing gives up the lock, which must last until the file is gone.
  unlink(path_.c_str());
  std::fclose(stream_);
}

std::error_code PartialFile::put_in_place(const fs::path& target) {
  std::error_code problem;
  fs::rename(path_, target, problem);
  if (!problem) std::fclose(std::exchange(stream_, nullptr));
  return problem;
}

}  // namespace baker
