#pragma once

#include <set>

#include "layout/occupancy.hpp"
#include "model/page_spec.hpp"

namespace baker {

/// A page of an earlier bake, with the cells that it has so far.
struct ReusedPage {
  uint32_t old_page = 0;
  PageSpec spec;
  Occupancy occupancy;
  std::vector<PlacedCell> cells = {};
  std::set<int32_t> changed_bands = {};  ///< Of the full level, by number.

  /// The pixels of the bands that `area` touches, and that have not changed yet.
  uint64_t cost_of_changing(const Rect& area) const;
  void change(const Rect& area);
};

/// Puts those of the `newcomers` that it can into the gaps of `pages`. A patch must hold each band
/// that changes, so a cell that would change far more than its own area takes the excess from
/// `allowance`, in pixels, or else is left out.
void fill_gaps(std::span<ReusedPage> pages, const CellIds& newcomers, std::span<const Cell> cells,
               const PageRules& rules, uint64_t& allowance);

}  // namespace baker
