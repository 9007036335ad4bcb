#pragma once

#include <filesystem>
#include <string>

namespace baker {

/// UTF-8 without a BOM, in which every line ends with \n.
struct TextFile {
  std::filesystem::path path;
  std::string text;
};

/// Throws a LocatedError for bytes that are not UTF-8, or that hold only spaces.
TextFile decode_text(const std::filesystem::path& path, std::string bytes);

}  // namespace baker
