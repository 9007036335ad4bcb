#pragma once

#include <set>

#include "import/document.hpp"

namespace baker {

/// An atlas whose sprites are still coming in, from descriptions and loose images. They already
/// refer to the sheets and files of the Assets.
struct OpenAtlas {
  std::vector<Sprite> sprites;
  std::vector<DescribedAnimation> animations;
  /// Those of animated images, which give way to any other animation that has their name.
  std::vector<DescribedAnimation> of_animated_images;
  std::set<std::string> animation_names;  ///< Of `animations`.
};

}  // namespace baker
