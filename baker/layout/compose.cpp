#include "layout/compose.hpp"

#include <algorithm>
#include <bit>

#include "layout/levels.hpp"

namespace baker {
namespace {

/// Fills `area` of the band with the nearest pixels of a spooled image that lies at `rect`.
void draw_spooled(Image& band, const Rect& area, const Rect& rect, uint64_t spool_offset,
                  const Spool& spool) {
  const auto source_row = [&](int32_t y) { return std::clamp(y - rect.y, 0, rect.height - 1); };
  const int32_t first_row = source_row(area.y);
  Image rows(Size{rect.width, source_row(area.bottom() - 1) - first_row + 1});
  spool.read(spool_offset + Size{rect.width, first_row}.area() * sizeof(Pixel),
             std::as_writable_bytes(rows.pixels()));
  paste_with_repeated_edges(rows, rows.bounds().moved(rect.x, rect.y + first_row), area, band);
}

/// How many pixels of the cell are spooled before that level of that image.
uint64_t pixels_before(const Cell& cell, uint32_t image, int32_t level, const PackedPage& page) {
  return image * cell.pixels_of_levels(page.levels) + cell.pixels_of_levels(level);
}

/// Which of a cell's spooled images that is. Nothing if it lacks the companion.
std::optional<uint32_t> image_number(const Cell& cell, std::optional<size_t> companion) {
  if (!companion) return 0;
  const uint32_t bit = 1U << *companion;
  if ((cell.companions & bit) == 0) return std::nullopt;
  return 1 + std::popcount(cell.companions & (bit - 1));
}

}  // namespace

BandedImage compose(const PackedPage& page, int32_t level, std::optional<size_t> companion,
                    std::span<const Cell> cells, const Spool& spool) {
  const Size size{page.size.width >> level, page.size.height >> level};
  return {size, [=, &page, &spool](int32_t first_row, int32_t count, Image& band) {
            band = Image(Size{size.width, count});
            for (const PlacedCell& placed : page.cells) {
              const int32_t y = (placed.y >> level) - first_row;
              if (y > count) continue;
              const Cell& cell = cells[placed.cell];
              const Rect rect{placed.x >> level, y, cell.size.width >> level,
                              cell.size.height >> level};
              const int32_t gutter = cell.borrows_gutter && page.has_room_for_gutters ? 1 : 0;
              const Rect area = intersection(cell.rim.grow(rect, 0, gutter), band.bounds());
              const std::optional<uint32_t> image = image_number(cell, companion);
              if (area.empty() || !image) continue;
              draw_spooled(
                  band, area, rect,
                  cell.spool_offset + pixels_before(cell, *image, level, page) * sizeof(Pixel),
                  spool);
            }
            return band.pixels();
          }};
}

std::vector<std::byte> compose_texels(const PackedPage& page, const Band& band,
                                      std::optional<size_t> companion, std::span<const Cell> cells,
                                      const Spool& spool, const atlasbin::FormatLayout& format,
                                      std::span<const std::byte> empty) {
  const int32_t level = band.level;
  const size_t block_pixels = Size{format.block_side, format.block_side}.area();
  std::vector<std::byte> texels(format.bytes(band.size.width, band.size.height));
  for (size_t at = 0; at < texels.size(); at += empty.size()) std::ranges::copy(empty, &texels[at]);
  std::vector<std::byte> rows;
  for (const PlacedCell& placed : page.cells) {
    const Cell& cell = cells[placed.cell];
    const Rect rect{placed.x >> level, (placed.y >> level) - band.y, cell.size.width >> level,
                    cell.size.height >> level};
    const Rect area = intersection(rect, {0, 0, band.size.width, band.size.height});
    const std::optional<uint32_t> image = image_number(cell, companion);
    if (area.empty() || !image) continue;
    const uint64_t skipped =
        pixels_before(cell, *image, level, page) + Size{rect.width, area.y - rect.y}.area();
    rows.resize(format.bytes(area.width, area.height));
    spool.read(cell.spool_offset + skipped / block_pixels * empty.size(), rows);
    const size_t row_bytes = format.row_bytes(area.width);
    size_t to = format.bytes(band.size.width, area.y) + format.row_bytes(area.x);
    for (size_t from = 0; from < rows.size(); from += row_bytes) {
      std::copy_n(&rows[from], row_bytes, &texels[to]);
      to += format.row_bytes(band.size.width);
    }
  }
  return texels;
}

}  // namespace baker
