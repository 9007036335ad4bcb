#pragma once

#include <array>

#include "layout/layout.hpp"

namespace baker {

/// A sprite's measures as the file holds them. Each whole one has its exact value beside it, which
/// is the same unless the sprite has a density or was reduced.
struct PageGeometry {
  struct Slice {
    Insets whole;
    std::array<double, 4> exact;
  };
  struct Box {
    Rect whole;
    std::array<double, 4> exact;
  };

  Size size;  ///< In drawn units. All else is in page pixels.
  double exact_width = 0, exact_height = 0;
  double origin_x = 0, origin_y = 0;
  std::optional<Slice> slice;
  std::vector<Box> boxes;  ///< In the order of the sprite's.
};

/// Takes every measure from the sheet's pixels to the page's, so that each is drawn where it was.
PageGeometry page_geometry(const SpriteGeometry& sprite, const Placement& placed);

}  // namespace baker
