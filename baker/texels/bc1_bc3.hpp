#pragma once

#include "texels/tile.hpp"

namespace baker {

/// Writes 8 bytes for each tile in BC1, and 16 in BC3.
void encode_bc1_or_bc3(std::span<const Pixel> tiles, const TexelEncoding& encoding,
                       std::span<std::byte> blocks);

/// Any bytes will do.
void decode_bc1(std::span<const std::byte, 8> bytes, std::span<Pixel, tile_texels> texels);
void decode_bc3(std::span<const std::byte, 16> bytes, std::span<Pixel, tile_texels> texels);

}  // namespace baker
