#include "import/packed_sprite.hpp"

#include "import/fields.hpp"
#include "model/diagnostics.hpp"
#include "model/limits.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

/// These regions have a rect, so their sheet's size plays no part.
Size upright_size(const Region& region) { return region.upright_size_in({}); }
Size full_size(const DescribedSprite& sprite) { return sprite.region.full_size_in({}); }

}  // namespace

Region region_from_stored(Rect stored, Rotation rotation) {
  Region region;
  region.rect = checked_rect(stored, 1, "the rect");
  region.rotation = rotation;
  return region;
}

Region region_from_upright(Rect written, Rotation rotation) {
  if (rotation == Rotation::clockwise || rotation == Rotation::counter_clockwise) {
    std::swap(written.width, written.height);
  }
  return region_from_stored(written, rotation);
}

void set_trim(Region& region, Size full, int32_t left, int32_t top) {
  checked_size(full, "the full frame");
  if (std::max(full.width, full.height) > limits::image_side) {
    throw Error("the full frame is {}x{}, over the limit of {} a side; correct the numbers",
                full.width, full.height, limits::image_side);
  }
  const Size kept = upright_size(region);
  // Nothing is drawn of a blank frame, so it may lie anywhere.
  if (kept.area() == 0) {
    region.rect = Rect{region.rect->x, region.rect->y, 0, 0};
    left = top = 0;
  } else if (left < 0 || top < 0 || left > full.width - kept.width ||
             top > full.height - kept.height) {
    throw Error(
        "the trimmed {}x{} pixels at {},{} reach outside their full frame of {}x{}; correct the "
        "offset, the sizes or the rotation",
        kept.width, kept.height, left, top, full.width, full.height);
  }
  if (full == upright_size(region)) return;
  region.full = full;
  region.left = left;
  region.top = top;
}

void set_origin(DescribedSprite& sprite, double x, double y) {
  sprite.origin_x = checked_origin(x);
  sprite.origin_y = checked_origin(y);
  sprite.states_origin = true;
}

void set_anchor(DescribedSprite& sprite, double x, double y) {
  const Size full = full_size(sprite);
  set_origin(sprite, x * full.width, y * full.height);
}

void set_slice(DescribedSprite& sprite, Insets insets) {
  const auto [left, top, right, bottom] = insets;
  const Size full = full_size(sprite);
  if (std::min({left, top, right, bottom}) < 0 || left > full.width - right ||
      top > full.height - bottom) {
    throw Error(
        "the insets (left {}, top {}, right {}, bottom {}) do not fit the {}x{} sprite {}; keep "
        "them inside it",
        left, top, right, bottom, full.width, full.height, excerpt(sprite.name));
  }
  sprite.slice = insets;
}

Rect inside_of(const DescribedSprite& sprite, Insets insets) {
  const auto [left, top, right, bottom] = insets;
  const Size full = full_size(sprite);
  return {left, top, full.width - left - right, full.height - top - bottom};
}

Insets insets_around(const DescribedSprite& sprite, Rect centre) {
  const Size full = full_size(sprite);
  return {centre.x, centre.y, full.width - centre.right(), full.height - centre.bottom()};
}

void refuse_polygon(const DescribedSprite& sprite) {
  throw Error(
      "{} is packed as a polygon, so its rect may hold other sprites' pixels; export rectangles "
      "(in TexturePacker, any trim mode but Polygon)",
      excerpt(sprite.name));
}

}  // namespace baker
