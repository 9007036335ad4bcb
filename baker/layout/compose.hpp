#pragma once

#include "image/image.hpp"
#include "layout/cell.hpp"
#include "layout/pack.hpp"
#include "system/spool.hpp"

namespace baker {

/// Cells in their places.
struct PackedPage {
  Size size;
  std::vector<PlacedCell> cells;
  int32_t levels = 1;
  bool has_room_for_gutters = false;
};

/// One level of the page, or of its twin for the `companion` with that position among the suffixes.
/// It is drawn a band at a time. The arguments must outlive it.
BandedImage compose(const PackedPage& page, int32_t level, std::optional<size_t> companion,
                    std::span<const Cell> cells, const Spool& spool);

}  // namespace baker
