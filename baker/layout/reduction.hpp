#pragma once

#include "image/reduce.hpp"
#include "model/sprite.hpp"

namespace baker {

/// How a sprite's full frame is brought down to a lower resolution. It always lands on whole
/// pixels, so frames of one size line up and tiles still meet. So does each strip of a nine-slice,
/// or stretching its centre would smear a share of the corners.
struct Reduction {
  PixelEdges across, down;  ///< From the corner of the source's full frame.
  std::optional<Insets> slice;

  Size size() const {
    return {static_cast<int32_t>(across.size() - 1), static_cast<int32_t>(down.size() - 1)};
  }
};

/// Nothing if a sprite with this `full` frame would keep its size.
std::optional<Reduction> plan_reduction(const SpriteGeometry& sprite, Size full, double resolution);

}  // namespace baker
