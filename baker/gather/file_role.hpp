#pragma once

#include <filesystem>
#include <string_view>

namespace baker {

enum class FileRole {
  unrelated,
  description,  ///< Perhaps: its content will tell.
  image,
  font,
  rules,
  unread_art,  ///< Looks like art, in a format that the baker does not read.
};

/// How a folder search judges a file.
FileRole role_by_name(std::string_view file_name);

/// For a file that was given directly, which may have any name. Throws an Error for unread art.
FileRole role_by_content(const std::filesystem::path& path);

}  // namespace baker
