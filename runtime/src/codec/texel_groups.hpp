#pragma once

#include "codec/band.hpp"

namespace atlasbin::detail {

/// Puts texel blocks back in order. `sorted` is 17 bytes for each 16 of `band`, and may hold
/// anything. False if it names a group that does not exist.
bool ungroup_texels(std::span<const std::byte> sorted, std::span<std::byte> band);

}  // namespace atlasbin::detail
