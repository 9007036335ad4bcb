#pragma once

#include <cstdint>

#include "encode/compressor.hpp"

namespace baker {

/// `band` is whole rows of texel blocks. `depth` is how many earlier places to try for each repeat.
Bytes write_texel_strokes(std::span<const std::byte> band, size_t row_bytes, uint32_t depth);

}  // namespace baker
