#pragma once

#include "layout/cut_sprites.hpp"
#include "layout/plan_pages.hpp"

namespace baker {

class Cache;

/// A packed page, or a twin of one, that is still to be drawn.
struct PageToDraw {
  PageFamily* family;
  const PackedPage* page;
  std::optional<size_t> companion;

  PageSpec spec() const {
    return {page->size, family->settings->format, page->levels, true,
            family->settings->data || companion.has_value()};
  }
  /// Of each level. The family, the page and the spool must outlive them.
  std::vector<BandedImage> images(const Spool& spool) const;
};

/// Gives each of these cells its pixels in the spool.
using SpoolCells = std::function<void(std::span<Cell* const>)>;

/// Stores the pages, and does only the work that the cache lacks. Returns their numbers.
std::vector<uint32_t> store_through_cache(std::span<const PageToDraw> pages, Cache& cache,
                                          Spool& spool, const SpoolCells& spool_cells,
                                          const PageStore& store, const Context& context);

}  // namespace baker
