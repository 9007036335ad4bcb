// What paths mean on this system. std::filesystem will not do on Windows: MinGW's takes
// \\server\share for a folder of the current drive, and follows no link or junction.
#pragma once

#include <filesystem>
#include <string>

namespace baker {

/// Absolute, without "." and "..", going only by the spelling.
std::filesystem::path full_path(const std::filesystem::path& path);

/// Absolute, with the links resolved in as much of it as exists.
std::filesystem::path real_path(const std::filesystem::path& path);

/// The spelling to hand to the system. On Windows, a long path needs \\?\ in front.
std::filesystem::path openable(const std::filesystem::path& path);

/// Equal for paths that the system does not tell apart by letter case or separators.
std::string comparable(const std::filesystem::path& path);

/// Whether the path stands for something like /dev/stdout or CON, rather than a place on a disk.
bool names_a_stream(const std::filesystem::path& path);

/// Throws an Error for a word of the command line that Windows has garbled, as it does "art\".
void refuse_misquoted(std::string_view word);

}  // namespace baker
