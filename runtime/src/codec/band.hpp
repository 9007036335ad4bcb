#pragma once

#include <zstd.h>

#include "atlasbin/atlasbin.hpp"
#include "atlasbin_generated.h"

namespace atlasbin::detail {

/// What a Decoder keeps between calls.
struct Workspace {
  ZSTD_DCtx* zstd = nullptr;
  std::byte* scratch = nullptr;
  size_t scratch_size = 0;
};

/// Where a band's pixels go.
struct Rows {
  std::byte* first;
  size_t count;
  size_t row_bytes;
  size_t stride;
};

/// Undoes a block's compression and transform. `stored` may hold anything, but must have the size
/// of the rows when the transform is `none`.
Status decode_band(Workspace& workspace, fb::Transform transform, std::span<const std::byte> stored,
                   const Rows& rows);

}  // namespace atlasbin::detail
