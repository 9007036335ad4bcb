#include "system/files.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>

#include "model/diagnostics.hpp"
#include "system/file_state.hpp"
#include "system/paths.hpp"

namespace baker {
namespace {

std::string read_exactly(const fs::path& path, uintmax_t bytes) {
  std::string content(static_cast<size_t>(bytes), '\0');
  std::ifstream in(openable(path), std::ios::binary);
  if (!in.read(content.data(), std::ssize(content))) {
    throw Error("cannot read the file: {}", std::generic_category().message(errno));
  }
  return content;
}

}  // namespace

uintmax_t size_of_file(const fs::path& path) {
  const FileState state = state_of(path);
  if (state.kind == FileKind::file) return state.size;
  throw Error("cannot read the file: {}",
              state.kind == FileKind::missing ? why_missing(path) : "it is a folder or a device");
}

std::string read_start(const fs::path& path, size_t bytes) {
  return read_exactly(path, std::min<uintmax_t>(bytes, size_of_file(path)));
}

std::string read_file(const fs::path& path, const limits::FileLimit& limit) {
  return read_file(path, size_of_file(path), limit);
}

std::string read_file(const fs::path& path, uintmax_t size, const limits::FileLimit& limit) {
  if (size > limit.bytes) {
    throw Error(
        "the file has {} bytes, over the limit of {} MiB for {}; split it or make it smaller", size,
        limit.bytes >> 20, limit.kind);
  }
  std::string content = read_exactly(path, size);
  refuse_placeholder(content);
  return content;
}

void refuse_lfs_pointer(std::string_view content) {
  if (content.starts_with("version https://git-lfs.")) {
    throw Error("the file is a Git LFS pointer, not its content; run 'git lfs pull'");
  }
}

void refuse_placeholder(std::string_view content) {
  if (content.empty()) throw Error("the file is empty; restore it or remove it");
  refuse_lfs_pointer(content);
}

std::string why_missing(const fs::path& path) {
  std::error_code problem;
  static_cast<void>(fs::status(path, problem));
  return problem.message();
}

fs::path path_from(const fs::path& folder, const fs::path& path) {
  const fs::path from = full_path(folder);
  const fs::path to = full_path(path);
  if (comparable(from.root_path()) != comparable(to.root_path())) return {};
  const auto [up, down] = std::ranges::mismatch(from, to, {}, comparable, comparable);
  fs::path way;
  for (const fs::path& name : std::ranges::subrange(up, from.end())) {
    if (!name.empty()) way /= "..";
  }
  for (const fs::path& name : std::ranges::subrange(down, to.end())) way /= name;
  return way.empty() ? "." : way;
}

bool is_inside(const fs::path& folder, const fs::path& path) {
  const fs::path way = path_from(folder, path);
  return !way.empty() && *way.begin() != "..";
}

fs::path folder_of(const fs::path& path) {
  return path.has_parent_path() ? path.parent_path() : ".";
}

}  // namespace baker
