#pragma once

#include "layout/cut_sprites.hpp"
#include "layout/share_pages.hpp"

namespace baker {

/// Its spots are the corners of cutouts' parts.
struct PackedPage : SharedPage {
  Size size;
  int32_t padding = 0;
};

/// Finds pages for sets of `pieces`, with room for rims, extrusion and padding. A piece that is
/// larger than the options allow gets a page of its own.
std::vector<PackedPage> arrange(std::span<const Cutout> pieces, std::span<const Items> sets,
                                const PackOptions& options);

}  // namespace baker
