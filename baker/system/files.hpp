#pragma once

#include <filesystem>
#include <string>

#include "model/limits.hpp"

namespace baker {

namespace fs = std::filesystem;

/// The whole file. Throws an Error, which does not name the file, if it cannot be read, is over the
/// limit, or is refused by refuse_placeholder().
std::string read_file(const fs::path& path, const limits::FileLimit& limit);
/// The same, for a caller that has just asked for its `size`.
std::string read_file(const fs::path& path, uintmax_t size, const limits::FileLimit& limit);
/// Throws an Error for anything but a file.
uintmax_t size_of_file(const fs::path& path);

/// Up to `bytes` from the start of the file.
std::string read_start(const fs::path& path, size_t bytes);

/// Throws an Error if `content` is what Git leaves in place of a large file it has not fetched.
void refuse_lfs_pointer(std::string_view content);

/// The same, and for an empty file.
void refuse_placeholder(std::string_view content);

/// Why the path cannot be reached, in the system's words.
std::string why_missing(const fs::path& path);

/// The way from `folder` to `path`, going only by their spelling. It starts with ".." when the path
/// lies outside, and is empty when that is on another drive.
fs::path path_from(const fs::path& folder, const fs::path& path);
bool is_inside(const fs::path& folder, const fs::path& path);

/// The folder that holds `path`; "." rather than nothing.
fs::path folder_of(const fs::path& path);

}  // namespace baker
