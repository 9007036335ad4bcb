#include "write/page_geometry.hpp"

#include <algorithm>
#include <cmath>

namespace baker {
namespace {

int32_t nearest_whole(double value) {
  constexpr double furthest = INT32_MAX / 2;
  return static_cast<int32_t>(std::floor(std::clamp(value, -furthest, furthest) + 0.5));
}

/// A sprite's width or its height.
struct Side {
  double drawn = 0;
  double factor = 1;  ///< Page pixels for each of the sheet's.

  Side(const SpriteGeometry& sprite, const Placement& placed, int32_t Size::*length) {
    const int32_t source = placed.source_full.*length;
    drawn =
        sprite.size ? (*sprite.size).*length : std::min(source / sprite.density, double{INT32_MAX});
    if (source != 0) {
      factor = static_cast<double>(placed.full.*length) / source;
    } else if (!sprite.size) {
      factor = sprite.scale / sprite.density;  // With no pixels to go by, a reader goes by scale.
    }
  }

  /// What can be seen never rounds to nothing.
  int32_t whole() const {
    return drawn == 0 ? 0 : std::max(1, static_cast<int32_t>(std::round(drawn)));
  }
};

}  // namespace

PageGeometry page_geometry(const SpriteGeometry& sprite, const Placement& placed) {
  const Side across(sprite, placed, &Size::width);
  const Side down(sprite, placed, &Size::height);
  const double x = across.factor;
  const double y = down.factor;
  PageGeometry geometry{{across.whole(), down.whole()},
                        across.drawn,
                        down.drawn,
                        sprite.origin_x * x,
                        sprite.origin_y * y,
                        {},
                        {}};
  if (const auto& slice = sprite.slice) {
    geometry.slice = {placed.slice.value_or(*slice),
                      {slice->left * x, slice->top * y, slice->right * x, slice->bottom * y}};
  }
  for (const auto& [name, box] : sprite.boxes) {
    // Rounding the edges, and not the size, keeps boxes that touch together.
    const int32_t left = nearest_whole(box.x * x);
    const int32_t top = nearest_whole(box.y * y);
    geometry.boxes.push_back(
        {{left, top, nearest_whole(box.right() * x) - left, nearest_whole(box.bottom() * y) - top},
         {box.x * x, box.y * y, box.width * x, box.height * y}});
  }
  return geometry;
}

}  // namespace baker
