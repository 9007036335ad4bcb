#pragma once

#include "codec/scratch.hpp"

namespace atlasbin::detail {

/// Fills `out`, an array of a Scratch, from the Huffman coding that `stored` starts with. Returns
/// that coding's size, or nothing if it is malformed. Reads up to 8 bytes before `stored`.
std::optional<size_t> decode_huffman(Stream stored, std::span<uint8_t> out, size_t vector_size);

}  // namespace atlasbin::detail
