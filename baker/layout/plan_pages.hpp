#pragma once

#include "layout/compose.hpp"
#include "layout/layout.hpp"

namespace baker {

/// Packed pages that are of one kind and one group.
struct PageRun {
  const SheetSettings* settings = nullptr;  ///< Of any sprite on them.
  std::vector<Cell> cells;                  ///< Each distinct image once.
  std::vector<PackedPage> pages;
};

/// Finds a page and a place for the cell of each packed sprite, and moves its rect there. The pages
/// are numbered on from those that `layout` has, in the order of the result.
std::vector<PageRun> plan_pages(const Assets& assets, std::span<const Cell> cell_of_sprite,
                                const PackOptions& options, Layout& layout);

}  // namespace baker
