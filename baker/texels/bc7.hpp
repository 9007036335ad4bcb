#pragma once

#include "texels/tile.hpp"

namespace baker {

/// Writes 16 bytes for each tile.
void encode_bc7(std::span<const Pixel> tiles, const TexelEncoding& encoding,
                std::span<std::byte> blocks);

}  // namespace baker
