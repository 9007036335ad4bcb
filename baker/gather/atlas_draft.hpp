#pragma once

#include "import/document.hpp"

namespace baker {

/// An atlas whose sprites are still coming in, from descriptions and loose images. They already
/// refer to the sheets and files of the Assets.
struct AtlasDraft {
  std::vector<Sprite> sprites;
  std::vector<DescribedAnimation> animations;
};

using AtlasDrafts = std::map<std::string, AtlasDraft>;

}  // namespace baker
