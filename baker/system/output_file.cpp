#include "system/output_file.hpp"

#include <cerrno>
#include <utility>

#include "model/diagnostics.hpp"
#include "model/digest.hpp"
#include "model/text.hpp"
#include "system/files.hpp"

#ifdef _WIN32
#include <share.h>

#include <thread>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace baker {
namespace {

std::error_code last_error() { return {errno, std::generic_category()}; }

#ifdef _WIN32

/// Windows can neither rename nor remove a file that is open.
constexpr bool close_before_renaming = true;

std::FILE* open_exclusively(const fs::path& path) {
  for (int tries = 0; tries < 600; ++tries) {
    std::FILE* file = _wfsopen(path.c_str(), L"wb", _SH_DENYRW);
    if (file != nullptr || errno != EACCES || !fs::exists(path)) return file;
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
  return nullptr;
}

#else

/// Closing gives up the lock, which must last until the draft is gone.
constexpr bool close_before_renaming = false;

bool is_still_at(const fs::path& path, int descriptor) {
  struct stat opened {
  }, named{};
  return fstat(descriptor, &opened) == 0 && lstat(path.c_str(), &named) == 0 &&
         opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

std::FILE* open_exclusively(const fs::path& path) {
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

#endif

/// Whether the path stands for a stream that some program has open, as /dev/stdout does. Following
/// it would lead to the file that the stream goes to, such as a log.
bool names_a_stream(fs::path path) {
  constexpr int most_links = 40;
  std::error_code no_link;
  for (int links = 0; links < most_links && !no_link; ++links) {
    const fs::path folder = fs::weakly_canonical(fs::absolute(path).parent_path(), no_link);
    if (folder == "/dev/fd" || to_utf8(folder).starts_with("/proc/")) return true;
    path = folder / fs::read_symlink(path, no_link);
  }
  return false;
}

/// Hashed, so that it is short enough whatever the file's name.
fs::path draft_for(const fs::path& target) {
  const uint64_t hash = atlasbin::format::name_hash(to_utf8(target.filename()));
  return target.parent_path() / fmt::format(".atlasbin-{:016x}.tmp", hash);
}

}  // namespace

OutputFile::OutputFile(const fs::path& path) : name_(path) {
  if (names_a_stream(path)) {
    throw LocatedError({path}, "this is a stream; give the path of a file to write");
  }
  std::error_code problem;
  target_ = fs::weakly_canonical(fs::absolute(path), problem);
  if (problem) fail(problem);
  if (!target_.has_filename() || (fs::exists(target_) && !fs::is_regular_file(target_))) {
    throw LocatedError({path}, "this is a folder or a device; give the path of a file to write");
  }
  fs::create_directories(target_.parent_path(), problem);
  if (problem) fail(problem);
  draft_ = draft_for(target_);
  file_ = open_exclusively(draft_);
  if (file_ == nullptr) fail(last_error());
}

OutputFile::~OutputFile() {
  if (close_before_renaming && file_ != nullptr) std::fclose(std::exchange(file_, nullptr));
  std::error_code ignored;
  if (!draft_.empty()) fs::remove(draft_, ignored);
  if (file_ != nullptr) std::fclose(file_);
}

void OutputFile::write(std::span<const std::byte> bytes) {
  if (!bytes.empty() && std::fwrite(bytes.data(), bytes.size(), 1, file_) != 1) fail(last_error());
}

void OutputFile::flush() {
  if (std::fflush(file_) != 0) fail(last_error());
}

void OutputFile::commit() {
  flush();
  if (close_before_renaming) std::fclose(std::exchange(file_, nullptr));
  std::error_code problem;
  fs::rename(draft_, target_, problem);
  if (problem) fail(problem);
  draft_.clear();
}

void OutputFile::fail(std::error_code cause) const {
  throw LocatedError({name_},
                     "cannot write the file: {}; check the folder's permissions and free space",
                     cause.message());
}

void write_file(const fs::path& path, std::string_view content) {
  OutputFile file(path);
  file.write(content);
  file.commit();
}

}  // namespace baker
