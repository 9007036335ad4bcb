// Compares the pixels of two pages that have one name.
#pragma once

#include "diff/diff.hpp"
#include "image/coverage.hpp"

namespace baker {

/// The rects of the sprites on a page that both files have.
struct PageSprites {
  std::span<const Rect> before, after;
  std::span<const Rect> staying;  ///< Those of the sprites that stay in place.
};

struct PageDifference {
  std::vector<PixelChange> inside;  ///< For each staying sprite, with `area` left 0.
  PixelChange outside;              ///< None on a packed page, which has only gutters there.
  PixelChange mips;                 ///< None unless the full level is the same.
};

/// The bands of a level in which two pages may differ, since their stored bytes do.
std::vector<Rect> suspect_bands(const Sides& sides, const atlasbin::Page& before,
                                const atlasbin::Page& after, int32_t level = 0);

inline PixelRule page_rule(const Sides& sides, const atlasbin::Page& before,
                           const atlasbin::Page& after) {
  return {sides.tolerance, sides.ignore_layout, before.data || after.data};
}

/// Compares two pages where they overlap, and decodes only the suspect bands that matter.
PageDifference compare_pages(const Sides& sides, const atlasbin::Page& before,
                             const atlasbin::Page& after, const PageSprites& sprites);

/// Says which pixels count for the page itself, and not for a sprite: those that lie outside every
/// sprite in both files, or in one file and are visible there. So a sprite that moves over empty
/// space leaves the page unchanged. `y` must never decrease from one call to the next.
class OutsideSprites {
 public:
  OutsideSprites(std::span<const Rect> before, std::span<const Rect> after)
      : before_(before), after_(after) {}

  bool has(int32_t x, int32_t y, Pixel before, Pixel after) {
    const bool was_outside = before_.count(x, y) == 0;
    const bool is_outside = after_.count(x, y) == 0;
    return (was_outside && (is_outside || is_visible(before))) || (is_outside && is_visible(after));
  }

 private:
  Coverage before_, after_;
};

}  // namespace baker
