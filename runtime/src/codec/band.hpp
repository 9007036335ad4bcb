#pragma once

#include "atlasbin/atlasbin.hpp"
#include "atlasbin_generated.h"
#include "codec/scratch.hpp"

namespace atlasbin::detail {

/// Where a band's pixels go.
struct Rows {
  std::byte* first;
  size_t count;
  size_t row_bytes;
  size_t stride;

  size_t width() const { return row_bytes / sizeof(Pixel); }
  size_t pixels() const { return count * width(); }

  /// Fills the rows from `begin` up to `end` from a whole band, which has no gaps.
  void copy(const void* band, size_t begin, size_t end) const;
};

/// Undoes a block's compression and transform. `stored` may hold anything, but must have the size
/// of the rows when the transform is `none`.
Status decode_band(Workspace& workspace, fb::Transform transform, std::span<const std::byte> stored,
                   const Rows& rows);

}  // namespace atlasbin::detail
