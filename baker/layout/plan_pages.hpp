#pragma once

#include "layout/compose.hpp"
#include "layout/layout.hpp"

namespace baker {

/// The packed pages of one group and one SheetSettings::kind_of_page().
struct PageFamily {
  const SheetSettings* settings = nullptr;  ///< Of any sprite on them.
  std::vector<Cell> cells;                  ///< Each distinct image once.
  std::vector<PackedPage> pages;
};

/// A sprite, its atlas, and which of its family's cells it shows.
struct CellUse {
  uint32_t atlas, cell, sprite;
  auto operator<=>(const CellUse&) const = default;
};

/// Finds a page and a place for the cell of each packed sprite, and moves its rect there. The pages
/// are numbered on from those that `layout` has, in the order of the result. With `old`, it also
/// fills in `layout.packing->old_places`.
std::vector<PageFamily> plan_pages(const Assets& assets, std::span<const Cell> cell_of_sprite,
                                   const OldLayout* old, const PackOptions& options,
                                   Layout& layout);

}  // namespace baker
