// Pairs of an old and a new page, decoded with only a few in memory at a time.
#pragma once

#include "diff/diff.hpp"

namespace baker {

/// A part of one of a file's pages. Without a page it is transparent.
struct PagePart {
  std::optional<uint32_t> page;
  Rect rect;
  auto operator<=>(const PagePart&) const = default;
};

struct PartPair {
  PagePart before, after;
};

/// The positions of some pairs that share both pages, and those pages' pixels. An image is empty
/// where there is no page, and may be zero outside the pairs' rects.
using PageVisitor =
    std::function<void(std::span<const size_t> positions, const Image& before, const Image& after)>;

/// Calls `visit` on the workers, until each pair has been passed once.
void visit_page_pairs(const Sides& sides, std::span<const PartPair> pairs,
                      const PageVisitor& visit);

}  // namespace baker
