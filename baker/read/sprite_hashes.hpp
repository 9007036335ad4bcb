#pragma once

#include "read/baked_file.hpp"

namespace baker {

/// A hash of each sprite's untrimmed pixels, which is the same wherever it lies and however it was
/// trimmed. `drawn_only` makes all fully transparent pixels equal. The time follows the page's
/// area, and not the sprites'.
std::vector<uint64_t> hash_sprites(const Image& page, std::span<const atlasbin::Sprite> sprites,
                                   bool drawn_only = false);

}  // namespace baker
