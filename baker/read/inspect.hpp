#pragma once

#include "read/baked_file.hpp"

namespace baker {

/// One line for each record, from groups to kerning pairs, which changes only when that thing does.
std::string inspect_text(const BakedFile& file);

/// Where unpack put each page and font.
struct UnpackedPaths {
  std::vector<std::vector<std::string>> pages;  ///< A path for each level, or none without pixels.
  std::vector<std::string> fonts;
};
std::string inspect_json(const BakedFile& file, const UnpackedPaths* paths = nullptr);

}  // namespace baker
