#include "layout/compose.hpp"

#include <algorithm>

namespace baker {
namespace {

/// Fills `area` of the band with the nearest pixels of a piece that lies at `rect`. Outside
/// `solid`, they lose their alpha.
void draw_piece(Image& band, const Rect& area, const Rect& rect, const Rect& solid,
                uint64_t spool_offset, const Spool& spool) {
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

    const auto hide = [&](int32_t from, int32_t to) {
      std::transform(out + from, out + to, out + from, without_alpha);
    };
    hide(area.x, y < solid.y || y >= solid.bottom() ? solid.right() : solid.x);
    hide(solid.right(), area.right());
  }
}

}  // namespace

Image compose_band(const PackedPage& page, int32_t y, int32_t count, std::span<const Cutout> pieces,
                   const Spool& spool, const BakeOptions& options) {
  // Filtering reads one pixel past an untrimmed edge, and transparent black there would show as a
  // dark fringe. With less padding than this, that pixel is not one sprite's alone.
  const int32_t ring = page.padding >= 2 && options.alpha != AlphaTreatment::premultiply ? 1 : 0;
  Image band(Size{page.size.width, count});
  for (const Spot& spot : page.spots) {
    if (spot.y - options.packing.extrude - ring >= y + count) continue;
    const Cutout& piece = pieces[spot.item];
    const Rect rect{spot.x, spot.y - y, piece.part.width, piece.part.height};
    const Rect solid = piece.rim.grow(rect, 0, options.packing.extrude);
    const Rect area = intersection(piece.rim.grow(solid, 0, ring), band.bounds());
    if (!area.empty()) draw_piece(band, area, rect, solid, piece.spool_offset, spool);
  }
  return band;
}

}  // namespace baker
