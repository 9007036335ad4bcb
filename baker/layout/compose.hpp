#pragma once

#include "image/image.hpp"
#include "layout/bands.hpp"
#include "layout/cell.hpp"
#include "layout/pack.hpp"
#include "system/spool.hpp"

namespace baker {

/// Cells in their places.
struct PackedPage {
  Size size;
  std::vector<PlacedCell> cells;
  int32_t levels = 1;
  bool has_room_for_gutters = false;  ///< Its padding is at least 2.
  std::string_view old_name = {};     ///< Set if it is a page of an OldLayout.
};

/// One level of the page, or of its twin for the `companion` with that position among the suffixes.
/// It is drawn a band at a time. The arguments must outlive it.
BandedImage compose(const PackedPage& page, int32_t level, std::optional<size_t> companion,
                    std::span<const Cell> cells, const Spool& spool);

/// The same for one band in a GPU's format, from cells whose `spool_offset` leads to texel blocks
/// in place of pixels. `empty` is the texel block for where no cell lies.
std::vector<std::byte> compose_texels(const PackedPage& page, const Band& band,
                                      std::optional<size_t> companion, std::span<const Cell> cells,
                                      const Spool& spool, const atlasbin::FormatLayout& format,
                                      std::span<const std::byte> empty);

}  // namespace baker
