#include "image/bleed_edges.hpp"

#include <algorithm>
#include <vector>

namespace baker {
namespace {

/// Of the visible pixels in `area`, weighted by alpha. Zero if there are none.
Pixel mean_visible_colour(const Image& image, const Rect& area) {
  uint32_t reds = 0, greens = 0, blues = 0, weight = 0;
  const Rect inside = intersection(area, image.bounds());
  for (int32_t y = inside.y; y < inside.bottom(); ++y) {
    for (int32_t x = inside.x; x < inside.right(); ++x) {
      const Pixel pixel = image.at(x, y);
      reds += uint32_t{red(pixel)} * alpha(pixel);
      greens += uint32_t{green(pixel)} * alpha(pixel);
      blues += uint32_t{blue(pixel)} * alpha(pixel);
      weight += alpha(pixel);
    }
  }
  const auto mean = [&](uint32_t sum) { return (sum + weight / 2) / std::max(weight, 1U); };
  return make_pixel(mean(reds), mean(greens), mean(blues), 0);
}

Rect with_neighbours(const Rect& rect) {
  return {rect.x - 1, rect.y - 1, rect.width + 2, rect.height + 2};
}

/// Sets `flags[x]` for each pixel of row `y` that is visible or has a visible neighbour.
void mark_near_visible(const Image& image, int32_t y, std::vector<uint8_t>& columns,
                       uint8_t* flags) {
  const Pixel* above = image.row(std::max(y - 1, 0)).data();
  const Pixel* here = image.row(y).data();
  const Pixel* below = image.row(std::min(y + 1, image.height() - 1)).data();
  const size_t width = columns.size() - 2;
  uint8_t* column = columns.data();
  for (size_t x = 0; x < width; ++x) column[x + 1] = alpha(above[x] | here[x] | below[x]);
  for (size_t x = 0; x < width; ++x) flags[x] = column[x] | column[x + 1] | column[x + 2];
}

}  // namespace

void bleed_edges(Image& image, int32_t block_side) {
  const auto width = static_cast<size_t>(image.width());
  std::vector<uint8_t> columns(width + 2);
  std::vector<uint8_t> is_near(width);
  std::vector<Pixel> fills(width);  // By column, for the row of squares.
  for (int32_t y = 0; y < image.height(); ++y) {
    for (int32_t x = 0; block_side > 1 && y % block_side == 0 && x < image.width();
         x += block_side) {
      const Rect area = with_neighbours({x, y, block_side, block_side});
      std::fill_n(fills.begin() + x, std::min(block_side, image.width() - x),
                  mean_visible_colour(image, area));
    }
    const std::span<Pixel> row = image.row(y);
    Pixel least = opaque(0);
    for (const Pixel pixel : row) least = std::min(least, pixel);
    if (is_visible(least)) continue;
    mark_near_visible(image, y, columns, is_near.data());
    for (size_t x = 0; x < width; ++x) {
      if (is_visible(row[x])) continue;
      const Rect pixel{static_cast<int32_t>(x), y, 1, 1};
      row[x] = is_near[x] != 0 ? mean_visible_colour(image, with_neighbours(pixel)) : fills[x];
    }
  }
}

}  // namespace baker
