#include "layout/compose.hpp"

#include <algorithm>
#include <bit>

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

  for (int32_t y = area.y; y < area.bottom(); ++y) {
    const std::span<const Pixel> source = rows.row(source_row(y) - first_row);
    Pixel* out = band.row(y).data();
    std::fill(out + area.x, out + rect.x, source.front());
    std::ranges::copy(source, out + rect.x);
    std::fill(out + rect.right(), out + area.right(), source.back());
  }
}

uint64_t bytes_of_levels(const Cell& cell, int32_t count) {
  uint64_t pixels = 0;
  for (int32_t level = 0; level < count; ++level) pixels += cell.size.area() >> 2 * level;
  return pixels * sizeof(Pixel);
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
              draw_spooled(band, area, rect,
                           cell.spool_offset + *image * bytes_of_levels(cell, page.levels) +
                               bytes_of_levels(cell, level),
                           spool);
            }
            return band.pixels();
          }};
}

}  // namespace baker
