// ASTC, through Arm's library. Each function throws an Error in a baker that was built without it.
#pragma once

#include "texels/texels.hpp"

namespace baker {

void require_astc();

/// `tiles` holds the pixels of one texel block after another. Writes 16 bytes for each.
void encode_astc(std::span<const Pixel> tiles, const TexelEncoding& encoding,
                 std::span<std::byte> blocks);

void decode_astc(std::span<const std::byte> blocks, Size size, PageFormat format,
                 std::span<Pixel> pixels);

}  // namespace baker
