// The viewer's pictures: one for each level of each page.
#pragma once

#include "read/baked_file.hpp"

namespace baker {

struct LevelPicture {
  uint32_t page = 0;
  int32_t level = 0;
  int32_t step = 1;  ///< It has a pixel for each square of this many of the level's.
  std::string element = {};
};

/// By page and then level. The pictures of most bytes are reduced until all fit in `most_bytes`, so
/// pixel art stays exact beside large paintings. A page without pixels has none.
std::vector<LevelPicture> page_pictures(const BakedFile& file, size_t most_bytes);

}  // namespace baker
