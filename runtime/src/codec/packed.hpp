#pragma once

#include "codec/scratch.hpp"

namespace atlasbin::detail {

/// Fills `out`, an array of a Scratch, from the groups of bits that `stored` starts with. Returns
/// their size, or nothing if they are malformed. Reads up to 8 bytes before `stored`.
/// Each of `width_pairs` holds two groups' widths, and a batch of zeros follows them.
std::optional<size_t> unpack_groups(Stream width_pairs, Stream stored, std::span<uint8_t> out,
                                    size_t vector_size);

}  // namespace atlasbin::detail
