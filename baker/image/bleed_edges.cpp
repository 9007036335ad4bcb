#include "image/bleed_edges.hpp"

#include <algorithm>
#include <optional>
#include <vector>

namespace baker {
namespace {

/// Of the visible pixels within `reach` of `rect`, weighted by alpha. Zero if there are none.
Pixel mean_visible_colour(const Image& image, const Rect& rect, int32_t reach) {
  const Rect area = intersection(
      {rect.x - reach, rect.y - reach, rect.width + 2 * reach, rect.height + 2 * reach},
      image.bounds());
  uint32_t reds = 0, greens = 0, blues = 0, weight = 0;
  for (int32_t y = area.y; y < area.bottom(); ++y) {
    for (int32_t x = area.x; x < area.right(); ++x) {
      const Pixel pixel = image.at(x, y);
      reds += uint32_t{red(pixel)} * alpha(pixel);
      greens += uint32_t{green(pixel)} * alpha(pixel);
      blues += uint32_t{blue(pixel)} * alpha(pixel);
      weight += alpha(pixel);
    }
  }
  if (weight == 0) return 0;
  const auto mean = [&](uint32_t sum) { return (sum + weight / 2) / weight; };
  return make_pixel(mean(reds), mean(greens), mean(blues), 0);
}

/// Tells quickly which columns have a visible pixel in some rows.
class VisibleColumns {
 public:
  VisibleColumns(const Image& image, int32_t reach)
      : image_(image), reach_(reach), alphas_(static_cast<size_t>(image.width() + 2 * reach)) {}

  void look_near_rows(int32_t first, int32_t count) {
    std::ranges::fill(alphas_, 0);
    uint8_t* alphas = alphas_.data() + reach_;
    const int32_t end = std::min(first + count + reach_, image_.height());
    for (int32_t y = std::max(first - reach_, 0); y < end; ++y) {
      const std::span<const Pixel> row = image_.row(y);
      for (size_t x = 0; x < row.size(); ++x) alphas[x] |= alpha(row[x]);
    }
  }

  bool any_near_columns(int32_t first, int32_t count) const {
    const uint8_t* start = alphas_.data() + first;
    return std::any_of(start, start + count + 2 * reach_, [](uint8_t bits) { return bits != 0; });
  }

 private:
  const Image& image_;
  int32_t reach_;
  std::vector<uint8_t> alphas_;  ///< With `reach` zeros at each end.
};

}  // namespace

void bleed_edges(Image& image, int32_t side, int32_t reach) {
  VisibleColumns near_squares(image, reach);
  std::vector<VisibleColumns> near_pixels(static_cast<size_t>(side), {image, 1});
  for (int32_t top = 0; top < image.height(); top += side) {
    const int32_t rows = std::min(side, image.height() - top);
    near_squares.look_near_rows(top, rows);
    for (int32_t row = 0; row < rows; ++row) {
      near_pixels[static_cast<size_t>(row)].look_near_rows(top + row, 1);
    }
    for (int32_t left = 0; left < image.width(); left += side) {
      const Rect square{left, top, std::min(side, image.width() - left), rows};
      const bool is_far = !near_squares.any_near_columns(left, square.width);
      std::optional<Pixel> of_square;
      const auto colour_at = [&](int32_t x, int32_t y) {
        if (near_pixels[static_cast<size_t>(y - top)].any_near_columns(x, 1)) {
          return mean_visible_colour(image, {x, y, 1, 1}, 1);
        }
        if (!of_square) of_square = mean_visible_colour(image, square, reach);
        return *of_square;
      };
      for (int32_t y = top; y < square.bottom(); ++y) {
        for (int32_t x = left; x < square.right(); ++x) {
          if (!is_visible(image.at(x, y))) image.at(x, y) = is_far ? 0 : colour_at(x, y);
        }
      }
    }
  }
}

}  // namespace baker
