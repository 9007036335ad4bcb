#pragma once

#include "diff/page_pairs.hpp"

namespace baker {

/// Where a sprite's pixels lie, or its companion's, and where they belong in its untrimmed frame.
struct SpritePixels {
  PagePart part;
  int32_t left = 0, top = 0;
  Size full;

  /// What trimming kept of the frame.
  Rect kept() const { return {left, top, part.rect.width, part.rect.height}; }
  Image untrimmed(const Image& page) const;
  auto operator<=>(const SpritePixels&) const = default;
};

/// Empty if there is no such sprite or companion, or the file has no pixels.
SpritePixels pixels_of(const BakedFile& file, std::optional<uint32_t> sprite,
                       std::string_view suffix = {});

}  // namespace baker
