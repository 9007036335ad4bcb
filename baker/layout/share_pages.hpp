#pragma once

#include "layout/pack.hpp"

namespace baker {

/// Cells of one atlas that go on one page together: all of them, unless they do not fit.
struct AtlasPart {
  uint32_t atlas = 0;
  CellIds cells;
};

struct SharedPage {
  std::vector<PlacedCell> cells;
  std::vector<AtlasPart> parts;
};

/// Puts each of the `atlases` on one page, or on few if it does not fit one. A cell that several
/// have is placed once on each page that needs it.
std::vector<SharedPage> share_pages(std::span<const AtlasPart> atlases, const Packer& packer);

}  // namespace baker
