#pragma once

#include "layout/cell.hpp"
#include "layout/layout.hpp"
#include "system/spool.hpp"

namespace baker {

/// The `spool_offset` of a cell that came from the cache, which has no pixels.
inline constexpr uint64_t not_spooled = UINT64_MAX;

struct CutSprites {
  std::vector<Cell> cells;  ///< By sprite. Empty for one that is blank or not packed.
  /// The described sheets that had visible pixels outside every sprite, in order.
  std::vector<std::string> cropped_sheets;
};

/// Makes a cell of each sprite on these sheets, with its pixels in `spool`.
/// Fills in their `placements`, with each rect still measured from its cell's corner. Reports each
/// sprite that no page can hold.
CutSprites cut_sprites(const Assets& assets, std::span<const uint32_t> sheets, Spool& spool,
                       std::span<Placement> placements, SheetCache* cache, const Context& context);

/// Gives pixels to these copies of cells that are `not_spooled`, by loading the sheets that they
/// are from. Throws a CacheFault if a sheet has changed meanwhile.
void spool_cells(std::span<Cell* const> wanted, const Assets& assets, const CutSprites& cut,
                 Spool& spool, const Context& context);

}  // namespace baker
