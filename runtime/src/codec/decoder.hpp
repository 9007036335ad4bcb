#pragma once

#include "codec/band.hpp"
#include "index/index.hpp"

namespace atlasbin::detail {

/// Decoder::view_block(), on `canvas` unless that is null. `page` must be in range.
Result<std::span<const std::byte>> view_block(Workspace& workspace, const Index& index,
                                              uint32_t page, uint32_t block, std::byte* canvas);

}  // namespace atlasbin::detail
