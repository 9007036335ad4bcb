#pragma once

#include <set>

#include "layout/compose.hpp"
#include "layout/layout.hpp"

namespace baker {

/// Packed pages that are of one kind and one group.
struct PageRun {
  const SheetSettings* settings = nullptr;  ///< Of any sprite on them.
  std::vector<Cell> cells;                  ///< Each distinct image once.
  std::vector<PackedPage> pages;
};

/// That a sprite of an atlas shows one of a run's cells.
struct CellUse {
  uint32_t atlas, cell, sprite;
  auto operator<=>(const CellUse&) const = default;
};

/// The start of a page's name, if that is such as "packed-000". Otherwise empty.
std::string_view packed_stem_of(std::string_view name);
std::set<std::string_view> packed_stems_in(std::span<const Page> pages);

/// Finds a page and a place for the cell of each packed sprite, and moves its rect there. The pages
/// are numbered on from those that `layout` has, in the order of the result. With `old`, it also
/// fills in `layout.packing->old_places`.
std::vector<PageRun> plan_pages(const Assets& assets, std::span<const Cell> cell_of_sprite,
                                const OldLayout* old, const PackOptions& options, Layout& layout);

}  // namespace baker
