// Alpha is a Pixel's highest byte, so the greatest of some pixels is the most opaque. Such a
// maximum is taken down the columns first and then along the row, in loops that the compiler
// vectorises.
#include "image/bleed_edges.hpp"

#include <algorithm>
#include <vector>

namespace baker {
namespace {

/// For each column, its most opaque pixel within `reach` of those rows. `reach` zeros lie at each
/// end of `columns`.
void most_opaque_by_column(const Image& image, int32_t top, int32_t bottom, int32_t reach,
                           std::vector<Pixel>& columns) {
  columns.assign(image.row(0).size() + 2 * static_cast<size_t>(reach), 0);
  Pixel* most = columns.data() + reach;
  for (int32_t y = std::max(top - reach, 0); y < std::min(bottom + reach, image.height()); ++y) {
    const std::span<const Pixel> row = image.row(y);
    for (size_t x = 0; x < row.size(); ++x) most[x] = std::max(most[x], row[x]);
  }
}

}  // namespace

void bleed_edges(Image& image, int32_t side, int32_t reach) {
  std::vector<Pixel> columns;
  std::vector<Pixel> of_squares(static_cast<size_t>(image.width()));  // By column.
  for (int32_t y = 0; y < image.height(); ++y) {
    if (y % side == 0) {
      most_opaque_by_column(image, y, y + side, reach, columns);
      for (int32_t x = 0; x < image.width(); x += side) {
        const int32_t width = std::min(side, image.width() - x);
        const Pixel most =
            *std::max_element(columns.begin() + x, columns.begin() + x + width + 2 * reach);
        std::fill_n(of_squares.begin() + x, width, is_visible(most) ? without_alpha(most) : 0);
      }
    }
    most_opaque_by_column(image, y, y + 1, 1, columns);
    const std::span<Pixel> row = image.row(y);
    const Pixel* column = columns.data();
    const Pixel* of_square = of_squares.data();
    for (size_t x = 0; x < row.size(); ++x) {
      const Pixel beside = std::max(std::max(column[x], column[x + 1]), column[x + 2]);
      const Pixel further = of_square[x];
      const Pixel hidden = is_visible(beside) ? without_alpha(beside) : further;
      row[x] = is_visible(row[x]) ? row[x] : hidden;
    }
  }
}

}  // namespace baker
