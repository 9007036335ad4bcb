#pragma once

#include "model/digest.hpp"
#include "model/options.hpp"
#include "model/sheet_settings.hpp"

namespace baker {

/// The sides where a sprite was trimmed. Each keeps one transparent pixel, for a filter to fade to.
struct Rim {
  bool left = false, top = false, right = false, bottom = false;

  bool any() const { return left || top || right || bottom; }

  /// Moves each side of `rect` outward: by `trimmed` where there is a rim, and else by `whole`.
  Rect grow(const Rect& rect, int32_t trimmed, int32_t whole) const {
    const auto by = [&](bool side) { return side ? trimmed : whole; };
    return {rect.x - by(left), rect.y - by(top), rect.width + by(left) + by(right),
            rect.height + by(top) + by(bottom)};
  }
  auto operator<=>(const Rim&) const = default;
};

/// The rectangle of a page that one sprite's image has to itself: its rect, and the copies of its
/// edges around that. Cells are packed and copied whole.
struct CellShape {
  Size size;
  Rect rect;  ///< The sprite's, within the cell.
  Rim rim;    ///< Only where it lies at the cell's very edge, and so counts as padding.
  /// Its untrimmed sides still need a pixel of gutter, which the padding has to provide.
  bool borrows_gutter = false;
  bool needs_own_page = false;  ///< It is as large as its page, and has no gutter.

  /// Where its core lies when its corner is at (x, y).
  Rect core_at(int32_t x, int32_t y) const {
    return rim.grow({x, y, size.width, size.height}, -1, 0);
  }
};

struct Cell : CellShape {
  Digest digest;  ///< Of the shape and every pixel.
  /// Where the pixels wait: each level of the colour image, and then of each companion it has.
  uint64_t spool_offset = 0;
  uint8_t companions = 0;  ///< A bit for each of the settings' suffixes that it has an image for.

  /// In the first `count` levels of one of its images.
  size_t pixels_of_levels(int32_t count) const {
    size_t pixels = 0;
    for (int32_t level = 0; level < count; ++level) pixels += size.area() >> 2 * level;
    return pixels;
  }
};

/// What the sides and positions of cells are multiples of, so that no texel block of any level
/// holds parts of two.
inline int32_t alignment_of(PageFormat format, int32_t mips) {
  return atlasbin::layout_of(format).block_side << mips;
}

inline int32_t alignment_of(const SheetSettings& settings) {
  return alignment_of(settings.format, settings.mips);
}

inline int32_t rounded_up(int32_t length, int32_t multiple) {
  return (length + multiple - 1) / multiple * multiple;
}

/// The cell for the `stored` part of a sprite's full frame, which includes its `rim`.
CellShape shape_cell(const Rect& stored, Rim rim, const SheetSettings& settings,
                     const PackOptions& options);

}  // namespace baker
