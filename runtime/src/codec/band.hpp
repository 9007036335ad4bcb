#pragma once

#include "atlasbin/atlasbin.hpp"
#include "atlasbin_generated.h"
#include "codec/scratch.hpp"

namespace atlasbin::detail {

/// Codecs read back what they have written, and overshoot. So they work on a canvas: memory for a
/// band without gaps, which starts at a multiple of 64 and has this many spare bytes on each side.
inline constexpr size_t canvas_margin = 1024;

/// Where a band's pixels or texel blocks go.
struct Rows {
  std::byte* first;  ///< Null when the band is only to be viewed.
  size_t count;
  size_t row_bytes;
  size_t stride;
  std::byte* canvas = nullptr;  ///< Null for the workspace's.

  size_t bytes() const { return count * row_bytes; }
  size_t width() const { return row_bytes / sizeof(Pixel); }
  size_t pixels() const { return count * width(); }

  /// Fills the rows from `begin` up to `end` from a whole band, which has no gaps.
  void copy(const void* band, size_t begin, size_t end) const;
};

/// Where a band now lies. If it is only viewed, that is on the canvas or among the stored bytes.
using Decoded = Result<const std::byte*>;

/// Undoes a block's compression and transform, and fills the rows if they have a place. `stored`
/// may hold anything, but must have the size of the rows when the transform is `none`. RGBA8 that
/// is only viewed starts at a multiple of 64.
Decoded decode_band(Workspace& workspace, PageFormat format, fb::Transform transform,
                    std::span<const std::byte> stored, Rows rows);

}  // namespace atlasbin::detail
