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

/// Where a sprite's pixels lie, or its companion's, and where they belong in its untrimmed frame.
struct SpritePixels {
  PagePart part;
  int32_t left = 0, top = 0;
  Size full;

  /// Within the frame.
  Rect kept() const { return {left, top, part.rect.width, part.rect.height}; }
  Image untrimmed(const Image& page) const;
  auto operator<=>(const SpritePixels&) const = default;
};

/// Empty if there is no such sprite or companion, or the file has no pixels.
SpritePixels pixels_of(const BakedFile& file, std::optional<uint32_t> sprite,
                       std::string_view suffix = {});

}  // namespace baker
