#include "image/turn.hpp"

#include <algorithm>

namespace baker {

void mirror_x(Image& image) {
  for (int32_t y = 0; y < image.height(); ++y) std::ranges::reverse(image.row(y));
}

void mirror_y(Image& image) {
  for (int32_t y = 0; y < image.height() / 2; ++y) {
    std::ranges::swap_ranges(image.row(y), image.row(image.height() - 1 - y));
  }
}

Image transposed(const Image& image) {
  // Going down a column touches a cache line in every row, so only this many rows go at a time.
  constexpr int32_t band = 32;
  Image result(Size{image.height(), image.width()});
  const ptrdiff_t stride = image.width();
  for (int32_t top = 0; top < image.height(); top += band) {
    const int32_t rows = std::min(band, image.height() - top);
    for (int32_t x = 0; x < image.width(); ++x) {
      const Pixel* column = &image.at(x, top);
      Pixel* row = &result.at(top, x);
      for (int32_t i = 0; i < rows; ++i) row[i] = column[i * stride];
    }
  }
  return result;
}

}  // namespace baker
