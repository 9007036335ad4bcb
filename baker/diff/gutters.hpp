#pragma once

#include "image/image.hpp"

namespace baker {

struct PageWithSprites {
  const Image& pixels;
  std::span<const Rect> sprites;
};

/// Whether two pages have nothing between their sprites but what a packer derives from them: hidden
/// colour, and edges that are all extruded equally far.
bool have_only_gutters(PageWithSprites before, PageWithSprites after);

}  // namespace baker
