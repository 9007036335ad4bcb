#include "system/output_file.hpp"

#include <cerrno>
#include <utility>

#include "model/diagnostics.hpp"
#include "model/digest.hpp"
#include "system/files.hpp"
#include "system/partial_file.hpp"
#include "system/paths.hpp"

namespace baker {
namespace {

std::error_code last_error() { return {errno, std::generic_category()}; }

/// Hashed, so that it is short enough whatever the file's name.
fs::path partial_path_for(const fs::path& target) {
  const uint64_t hash = atlasbin::format::name_hash(comparable(target.filename()));
  return target.parent_path() / fmt::format(".atlasbin-{:016x}.tmp", hash);
}

}  // namespace

OutputFile::OutputFile(const fs::path& path) : name_(path) {
  if (names_a_stream(path)) {
    throw LocatedError({path}, "this is a stream; give the path of a file to write");
  }
  std::error_code problem;
  target_ = real_path(path);
  const fs::file_status status = fs::status(target_, problem);
  if (!fs::status_known(status)) fail(problem);
  if (!target_.has_filename() || (fs::exists(status) && !fs::is_regular_file(status))) {
    throw LocatedError({path}, "this is a folder or a device; give the path of a file to write");
  }
  fs::create_directories(target_.parent_path(), problem);
  if (problem) fail(problem);
  partial_ = partial_path_for(target_);
  file_ = open_exclusively(partial_, problem);
  if (file_ == nullptr) fail(problem);
}

OutputFile::~OutputFile() {
  if (file_ == nullptr) return;
  // Closing gives up the lock, which must last until the partial file is gone.
  std::error_code ignored;
  fs::remove(partial_, ignored);
  std::fclose(file_);
}

void OutputFile::write(std::span<const std::byte> bytes) {
  if (!bytes.empty() && std::fwrite(bytes.data(), bytes.size(), 1, file_) != 1) fail(last_error());
}

void OutputFile::flush() {
  if (std::fflush(file_) != 0) fail(last_error());
}

void OutputFile::commit() {
  flush();
  if (const std::error_code problem = put_in_place(partial_, target_)) fail(problem);
  std::fclose(std::exchange(file_, nullptr));
}

void OutputFile::fail(std::error_code cause) const {
  throw LocatedError(
      {name_},
      "cannot write the file: {}; check the folder's permissions and free space, and "
      "that no program has the file locked",
      cause.message());
}

void write_file(const fs::path& path, std::string_view content) {
  OutputFile file(path);
  file.write(content);
  file.commit();
}

}  // namespace baker
