#pragma once

#include "codec/band.hpp"

namespace atlasbin::detail {

/// Fills `canvas`, whose size is a multiple of 8, and may write to its margin.
Status decode_texel_strokes(Stream stored, std::span<std::byte> canvas, size_t vector_size);

}  // namespace atlasbin::detail
