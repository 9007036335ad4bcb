#pragma once

#include "atlasbin/page_format.hpp"
#include "model/geometry.hpp"

namespace baker {

using atlasbin::PageFormat;

/// What a page is, apart from its name and its pixels.
struct PageSpec {
  Size size;  ///< A multiple of the format's texel block, or 0 when no pixels are baked.
  PageFormat format = PageFormat::rgba8;
  int32_t levels = 1;   ///< The full image, and each mip below it.
  bool packed = false;  ///< The baker laid it out, so nothing outside its sprites is drawn.
  bool data = false;    ///< Its pixels are not colour, as in a normal map.
};

}  // namespace baker
