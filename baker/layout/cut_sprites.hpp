#pragma once

#include "layout/cell.hpp"
#include "layout/layout.hpp"
#include "system/spool.hpp"

namespace baker {

struct CutSprites {
  std::vector<Cell> cells;  ///< By sprite. Empty for one that is blank or not packed.
  /// The described sheets that had visible pixels outside every sprite, in order.
  std::vector<std::string> cropped_sheets;
};

/// Makes a cell of each sprite on these sheets, with its pixels in `spool`, which must be empty.
/// Fills in their `placements`, with each rect still measured from its cell's corner. Reports each
/// sprite that no page can hold.
CutSprites cut_sprites(const Assets& assets, std::span<const uint32_t> sheets, Spool& spool,
                       std::span<Placement> placements, const Context& context);

}  // namespace baker
