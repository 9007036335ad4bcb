// From page pixels to drawn units and texture coordinates.
#include "atlasbin/atlasbin.hpp"

namespace atlasbin {
namespace {

/// Drawn units for each page pixel, along one axis.
double units_per_pixel(int32_t drawn, int32_t pixels, uint32_t scale) {
  return pixels != 0 ? static_cast<double>(drawn) / pixels : 1.0 / scale;
}

float fraction(int32_t part, int32_t whole) {
  return static_cast<float>(part) / static_cast<float>(whole);
}

}  // namespace

Quad Sprite::quad(float x, float y) const {
  const double across = units_per_pixel(size.width, trim.full_width, scale);
  const double down = units_per_pixel(size.height, trim.full_height, scale);
  return {static_cast<float>(x + (trim.left - double{origin.x}) * across),
          static_cast<float>(y + (trim.top - double{origin.y}) * down),
          static_cast<float>(rect.width * across), static_cast<float>(rect.height * down)};
}

Result<Uv> File::uv(const Sprite& sprite) const {
  if (sprite.page >= pages().size()) return Status::out_of_range;
  const Page page = pages()[sprite.page];
  if (page.width == 0) return Status::no_pixels;
  const Rect& rect = sprite.rect;
  return Uv{fraction(rect.x, page.width), fraction(rect.y, page.height),
            fraction(rect.x + rect.width, page.width), fraction(rect.y + rect.height, page.height)};
}

}  // namespace atlasbin
