#pragma once

#include "diff/diff.hpp"

namespace baker {

struct PageDifference {
  /// The changed pixels in each of the rects asked about.
  std::vector<uint64_t> inside;
  /// The changed pixels that no sprite covers: in both files, or in one where they are visible.
  uint64_t outside = 0;
};

/// Compares two pages where they overlap. Decodes only the bands whose stored bytes differ.
PageDifference compare_pages(const Sides& sides, const atlasbin::Page& before,
                             const atlasbin::Page& after, std::span<const Rect> asked_about,
                             std::span<const Rect> old_sprites, std::span<const Rect> new_sprites);

}  // namespace baker
