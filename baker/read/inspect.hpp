#pragma once

#include "read/baked_file.hpp"

namespace baker {

/// One line for each page, atlas, sprite, animation, frame and font, which changes only when
/// that thing does.
std::string inspect_text(const BakedFile& file);

/// Where unpack put each page and font. An empty path stands for none.
struct UnpackedPaths {
  std::vector<std::string> pages, fonts;
};
std::string inspect_json(const BakedFile& file, const UnpackedPaths* paths = nullptr);

}  // namespace baker
