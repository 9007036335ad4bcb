#include "diff/pixel_difference.hpp"

#include <algorithm>

namespace baker {
namespace {

Size overlap_of(const Image& a, const Image& b) {
  return {std::min(a.width(), b.width()), std::min(a.height(), b.height())};
}

Pixel ghost(Pixel pixel) {
  const uint32_t grey = (red(pixel) + 2U * green(pixel) + blue(pixel)) / 4;
  return make_pixel(grey, grey, grey, alpha(pixel) / 3U);
}

}  // namespace

uint64_t count_changed_pixels(const Image& before, const Image& after, bool drawn_only) {
  const Size both = overlap_of(before, after);
  uint64_t count = before.size().area() + after.size().area() - 2 * both.area();
  for (int32_t y = 0; y < both.height; ++y) {
    for (int32_t x = 0; x < both.width; ++x) {
      count += pixels_differ(before.at(x, y), after.at(x, y), drawn_only) ? 1U : 0U;
    }
  }
  return count;
}

Image difference_image(const Image& before, const Image& after, bool drawn_only) {
  constexpr Pixel signal = make_pixel(255, 0, 128, 255);
  Image image(
      Size{std::max(before.width(), after.width()), std::max(before.height(), after.height())});
  for (const Image* side : {&before, &after}) {
    for (int32_t y = 0; y < side->height(); ++y) {
      std::fill_n(&image.at(0, y), side->width(), signal);
    }
  }
  const Size both = overlap_of(before, after);
  for (int32_t y = 0; y < both.height; ++y) {
    for (int32_t x = 0; x < both.width; ++x) {
      if (!pixels_differ(before.at(x, y), after.at(x, y), drawn_only)) {
        image.at(x, y) = ghost(after.at(x, y));
      }
    }
  }
  return image;
}

Digest image_digest(Image image, bool drawn_only) {
  if (drawn_only) {
    for (Pixel& pixel : image.pixels()) pixel = is_visible(pixel) ? pixel : 0;
  }
  return digest_of(image.pixels(), static_cast<uint64_t>(image.width()) << 32 |
                                       static_cast<uint64_t>(image.height()));
}

}  // namespace baker
