#pragma once

#include "texels/tile.hpp"

namespace baker {

/// Writes 16 bytes for each tile. `vector_size` is the most bytes to work on at once: 16, or 32 or
/// 64 if the processor has those. It changes only the speed.
void encode_bc7(std::span<const Pixel> tiles, const TexelEncoding& encoding,
                std::span<std::byte> blocks, size_t vector_size);

}  // namespace baker
