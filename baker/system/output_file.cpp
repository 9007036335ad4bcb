#include "system/output_file.hpp"

#include <cerrno>

#include "format.hpp"
#include "model/diagnostics.hpp"
#include "system/file_state.hpp"
#include "system/files.hpp"
#include "system/folders.hpp"
#include "system/paths.hpp"

namespace baker {
namespace {

constexpr std::string_view partial_prefix = ".atlasbin-";

std::error_code last_error() { return {errno, std::generic_category()}; }

/// Hashed, so that it is short enough whatever the file's name.
fs::path partial_path_for(const fs::path& target) {
  const uint64_t hash = atlasbin::format::name_hash(comparable(target.filename()));
  return target.parent_path() / fmt::format("{}{:016x}.tmp", partial_prefix, hash);
}

}  // namespace

OutputFile::OutputFile(const fs::path& path) : name_(path) {
  if (names_a_stream(path)) {
    throw LocatedError({path}, "this is a stream; give the path of a file to write");
  }
  target_ = real_path(path);
  const FileKind existing = state_of(target_).kind;
  if (!target_.has_filename() || existing == FileKind::folder || existing == FileKind::other) {
    throw LocatedError({path}, "this is a folder or a device; give the path of a file to write");
  }
  std::error_code problem = make_folders(target_.parent_path());
  if (!problem) partial_.emplace(partial_path_for(target_), problem);
  if (problem) fail(problem);
}

void OutputFile::write(std::span<const std::byte> bytes) {
  if (bytes.empty()) return;
  opening_.append(reinterpret_cast<const char*>(bytes.data()),
                  std::min(bytes.size(), sizeof(atlasbin::format::FileHeader) - opening_.size()));
  if (std::fwrite(bytes.data(), bytes.size(), 1, partial_->stream()) != 1) fail(last_error());
}

void OutputFile::flush() {
  if (std::fflush(partial_->stream()) != 0) fail(last_error());
}

void OutputFile::commit() {
  flush();
  if (const std::error_code problem = partial_->put_in_place(target_)) fail(problem);
}

void OutputFile::fail(std::error_code cause) const {
  throw LocatedError(
      {name_},
      "cannot write the file: {}; check the folder's permissions and free space, and "
      "that no program has the file locked",
      cause.message());
}

bool is_partial_output(std::string_view name) { return name.starts_with(partial_prefix); }

void write_file(const fs::path& path, std::string_view content) {
  OutputFile file(path);
  file.write(content);
  file.commit();
}

}  // namespace baker
