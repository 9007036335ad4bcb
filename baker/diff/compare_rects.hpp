#pragma once

#include <vector>

#include "diff/pixel_difference.hpp"

namespace baker {

/// Two images, one laid over the other. An empty image is transparent everywhere.
struct Overlay {
  const Image& before;
  const Image& after;
  int32_t across = 0, down = 0;  ///< From a pixel of `before` to its counterpart in `after`.
  PixelRule rule;
};

/// The change in each rect, with `area` left 0. The rects are measured in `before`, and lie within
/// both images. The time follows their summed area, or the area around them all if that is less.
std::vector<PixelChange> compare_rects(const Overlay& images, std::span<const Rect> rects);

}  // namespace baker
