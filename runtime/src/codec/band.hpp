// From one stored block to its band of rows, whichever transform it has. schema/README.md specifies
// the transforms, and each has a file in this folder.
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
  std::byte* first;  ///< Null for a view, which leaves the band where it was decoded.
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

/// For a view, the start of the band: on the canvas, or among the stored bytes.
using Decoded = Result<const std::byte*>;

/// Undoes a block's compression and transform, and fills the rows unless this is a view. `stored`
/// may hold anything, but must have the size of the rows when the transform is `none`. A view of
/// RGBA8 starts at a multiple of 64.
Decoded decode_band(Workspace& workspace, PageFormat format, fb::Transform transform,
                    std::span<const std::byte> stored, Rows rows);

}  // namespace atlasbin::detail
