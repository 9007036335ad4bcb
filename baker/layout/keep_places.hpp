#pragma once

#include "layout/fill_gaps.hpp"
#include "layout/old_layout.hpp"
#include "layout/plan_pages.hpp"

namespace baker {

/// Where a cell lies among some pages.
struct CellSpot {
  uint32_t page = 0;
  int32_t x = 0, y = 0;
};

struct ReusedPages {
  std::vector<ReusedPage> pages;
  std::vector<std::optional<CellSpot>> spots;  ///< For each use. Unset if it needs a new page.
};

/// Hands the pages of an OldLayout to the families of this bake.
class PlaceKeeper {
 public:
  /// `families` has the sprites of each family. No page in `layout` is packed yet.
  PlaceKeeper(const OldLayout& old, const Assets& assets, std::span<const Cell> cell_of_sprite,
              std::span<const std::vector<uint32_t>> families, const PackOptions& options,
              const Layout& layout);

  /// Leaves each sprite of that family where it was if it still fits, and fills gaps with the
  /// others.
  ReusedPages reuse(size_t family, std::span<const CellUse> uses, std::span<const Cell> cells,
                    const PageRules& rules);

  void count_fresh_page(Size size) {
    ++outcome_.fresh_pages;
    outcome_.fresh_page_pixels += size.area();
  }
  const KeptPlaces& outcome() const { return outcome_; }

 private:
  struct Claim;

  /// Whether the sprite had a place, on a page that could be made for it today.
  bool suits_old_page(uint32_t sprite) const;
  std::vector<Claim> claims_of(size_t family, std::span<const CellUse> uses,
                               std::span<const Cell> cells);
  bool is_on_old_page(const Claim& claim, const Cell& cell) const;

  const OldLayout& old_;
  const Assets& assets_;
  std::span<const Cell> cell_of_sprite_;
  const PackOptions& options_;
  std::vector<std::optional<size_t>> family_of_page_;  ///< Unset for an old page that goes.
  uint64_t allowance_ = 0;                             ///< For fill_gaps().
  KeptPlaces outcome_;
};

}  // namespace baker
