#include "import/packed_sprite.hpp"

#include "import/fields.hpp"
#include "model/diagnostics.hpp"
#include "model/limits.hpp"
#include "model/text.hpp"

namespace baker {

Region region_from_stored(Rect stored, Rotation rotation) {
  Region region;
  region.rect = checked_rect(stored, 1, "the rect");
  region.rotation = rotation;
  return region;
}

Region region_from_upright(Rect written, Rotation rotation) {
  if (is_sideways(rotation)) std::swap(written.width, written.height);
  return region_from_stored(written, rotation);
}

void set_trim(DescribedSprite& sprite, Size full, int32_t left, int32_t top) {
  checked_size(full, "the full frame");
  if (std::max(full.width, full.height) > limits::image_side) {
    throw Error("the full frame is {}x{}, over the limit of {} a side; correct the numbers",
                full.width, full.height, limits::image_side);
  }
  Region& region = sprite.region;
  // Nothing is drawn of a blank frame, so it may lie anywhere.
  if (region.rect->empty()) {
    region.rect = Rect{region.rect->x, region.rect->y, 0, 0};
    left = top = 0;
  }
  const Size kept = region.upright_size_in({});
  const Insets overhang{std::max(-left, 0), std::max(-top, 0),
                        std::max(left + kept.width - full.width, 0),
                        std::max(top + kept.height - full.height, 0)};
  const Size widened{overhang.left + full.width + overhang.right,
                     overhang.top + full.height + overhang.bottom};
  if (std::max(widened.width, widened.height) > limits::image_side) {
    throw Error(
        "the trimmed {}x{} pixels at {},{} and their full frame of {}x{} span more than the limit "
        "of {} a side; correct the offset",
        kept.width, kept.height, left, top, full.width, full.height, limits::image_side);
  }
  sprite.overhang = overhang;
  sprite.origin_x = static_cast<float>(overhang.left);
  sprite.origin_y = static_cast<float>(overhang.top);
  if (widened == kept) return;
  region.full = widened;
  region.left = left + overhang.left;
  region.top = top + overhang.top;
}

Size written_size(const DescribedSprite& sprite) {
  // These regions have a rect, so their sheet's size plays no part.
  const Size full = sprite.region.full_size_in({});
  const auto [left, top, right, bottom] = sprite.overhang;
  return {full.width - left - right, full.height - top - bottom};
}

void set_origin(DescribedSprite& sprite, double x, double y) {
  sprite.origin_x = checked_origin(x + sprite.overhang.left);
  sprite.origin_y = checked_origin(y + sprite.overhang.top);
  sprite.states_origin = true;
}

void add_box(DescribedSprite& sprite, std::string name, Rect rect) {
  sprite.boxes.push_back(
      {std::move(name), checked_box(rect).moved(sprite.overhang.left, sprite.overhang.top)});
}

void set_anchor(DescribedSprite& sprite, double x, double y) {
  const Size full = written_size(sprite);
  set_origin(sprite, x * full.width, y * full.height);
}

void set_slice(DescribedSprite& sprite, Insets insets) {
  const auto [left, top, right, bottom] = insets;
  const Size full = written_size(sprite);
  if (std::min({left, top, right, bottom}) < 0 || left > full.width - right ||
      top > full.height - bottom) {
    throw Error(
        "the insets (left {}, top {}, right {}, bottom {}) do not fit the {}x{} sprite {}; keep "
        "them inside it",
        left, top, right, bottom, full.width, full.height, excerpt(sprite.name));
  }
  const Insets& more = sprite.overhang;
  sprite.slice = {left + more.left, top + more.top, right + more.right, bottom + more.bottom};
}

Rect inside_of(const DescribedSprite& sprite, Insets insets) {
  const auto [left, top, right, bottom] = insets;
  const Size full = written_size(sprite);
  return {left, top, full.width - left - right, full.height - top - bottom};
}

Insets insets_around(const DescribedSprite& sprite, Rect centre) {
  const Size full = written_size(sprite);
  return {centre.x, centre.y, full.width - centre.right(), full.height - centre.bottom()};
}

void refuse_polygon(const DescribedSprite& sprite) {
  throw Error(
      "{} is packed as a polygon, so its rect may hold other sprites' pixels; export rectangles "
      "(in TexturePacker, any trim mode but Polygon)",
      excerpt(sprite.name));
}

}  // namespace baker
