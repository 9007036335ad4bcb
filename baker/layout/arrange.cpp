// The packer is given each piece's cell: its visible pixels and their extrusion. Rims stick out of
// the cells, into the padding or the page's margin.
#include "layout/arrange.hpp"

#include <algorithm>

namespace baker {
namespace {

PageRules rules_for(std::span<const Cutout> pieces, std::span<const Items> sets,
                    const PackOptions& options) {
  const bool has_rims = std::ranges::any_of(sets, [&](const Items& set) {
    return std::ranges::any_of(set, [&](uint32_t piece) { return pieces[piece].rim.any(); });
  });
  // At a rect's edge a filter reads the pixel beyond the rim too, so that must not be visible.
  return {options.max_size, std::max(options.padding, has_rims ? 2 : 0), has_rims ? 1 : 0,
          options.power_of_two};
}

Rect cell_of(const Cutout& piece, int32_t extrude) {
  return piece.rim.grow(piece.extent(extrude), -1, 0);
}

/// A piece that needs the margins claims the page from edge to edge, and a larger one all of it.
Size claim_of(const Cutout& piece, const PageRules& rules, int32_t extrude) {
  const Rect extent = piece.extent(extrude);
  if (std::max(extent.width, extent.height) > rules.max_size) return {rules.room(), rules.room()};
  const Rect cell = cell_of(piece, extrude);
  return {std::min(cell.width, rules.room()), std::min(cell.height, rules.room())};
}

/// Moves the spots from cells to parts, and drops the margins that no rim lies in.
Size settle(std::vector<Spot>& spots, std::span<const Cutout> pieces, const PackOptions& options) {
  const auto within_page = [&](int32_t start, int32_t length) {
    return std::max(0, std::min(start, options.max_size - length));
  };
  int32_t left = INT32_MAX;
  int32_t top = INT32_MAX;
  Size used;
  for (Spot& spot : spots) {
    const Cutout& piece = pieces[spot.item];
    const Rect extent = piece.extent(options.extrude);
    const int32_t x = within_page(spot.x - (piece.rim.left ? 1 : 0), extent.width);
    const int32_t y = within_page(spot.y - (piece.rim.top ? 1 : 0), extent.height);
    spot = {spot.item, x - extent.x, y - extent.y};
    left = std::min(left, x);
    top = std::min(top, y);
    used = {std::max(used.width, x + extent.width), std::max(used.height, y + extent.height)};
  }
  for (Spot& spot : spots) spot = {spot.item, spot.x - left, spot.y - top};
  return page_size_for({used.width - left, used.height - top}, options.power_of_two);
}

}  // namespace

std::vector<PackedPage> arrange(std::span<const Cutout> pieces, std::span<const Items> sets,
                                const PackOptions& options) {
  const PageRules rules = rules_for(pieces, sets, options);
  std::vector<Size> claims(pieces.size());
  std::ranges::transform(pieces, claims.begin(), [&](const Cutout& piece) {
    return claim_of(piece, rules, options.extrude);
  });
  std::vector<PackedPage> pages;
  for (SharedPage& page : share_pages(sets, Packer(claims, rules))) {
    const Size size = settle(page.spots, pieces, options);
    pages.push_back({std::move(page), size, rules.padding});
  }
  return pages;
}

}  // namespace baker
