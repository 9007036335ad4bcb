#include "layout/reduction.hpp"

#include <algorithm>
#include <cmath>

namespace baker {
namespace {

/// Returns how many pixels stand for the next `length`. Only nothing becomes nothing.
int32_t add_strip(PixelEdges& edges, int32_t length, double share) {
  const auto nearest = static_cast<int32_t>(std::lround(length * std::min(share, 1.0)));
  const int32_t count = std::min(length, std::max(nearest, 1));
  append_pixels(edges, length, count);
  return count;
}

}  // namespace

std::optional<Reduction> plan_reduction(const SpriteGeometry& sprite, Size full,
                                        double resolution) {
  if (full.area() == 0) return std::nullopt;
  const double across = resolution / sprite.densities().first;
  const double down = resolution / sprite.densities().second;
  const Insets source = sprite.slice.value_or(Insets{});
  Reduction reduction;
  Insets slice;
  slice.left = add_strip(reduction.across, source.left, across);
  add_strip(reduction.across, full.width - source.left - source.right, across);
  slice.right = add_strip(reduction.across, source.right, across);
  slice.top = add_strip(reduction.down, source.top, down);
  add_strip(reduction.down, full.height - source.top - source.bottom, down);
  slice.bottom = add_strip(reduction.down, source.bottom, down);
  if (sprite.slice) reduction.slice = slice;
  return reduction.size() != full ? std::optional(std::move(reduction)) : std::nullopt;
}

}  // namespace baker
