// BC7's 128 bits, and the fields that they stand for.
//
// A block draws each texel from a line between two colours, its *ends*, and an *index* says how far
// along. Some modes split the texels into two or three *subsets* with a line each, in one of 64
// fixed *partitions*. Others give one *lone* channel indices of its own.
#pragma once

#include "texels/tile.hpp"

namespace baker {

/// Ends may have one more bit below those of their channels, which the channels have in common.
enum class Parity : uint8_t { none, each_end, each_line };

struct Bc7Mode {
  uint32_t subsets, partition_bits;
  uint32_t colour_bits, alpha_bits;
  Parity parity;
  uint32_t index_bits, second_index_bits;

  constexpr bool has_lone_channel() const { return second_index_bits != 0; }
};

inline constexpr std::array<Bc7Mode, 8> bc7_modes{{{3, 4, 4, 0, Parity::each_end, 3, 0},
                                                   {2, 6, 6, 0, Parity::each_line, 3, 0},
                                                   {3, 6, 5, 0, Parity::none, 2, 0},
                                                   {2, 6, 7, 0, Parity::each_end, 2, 0},
                                                   {1, 0, 5, 6, Parity::none, 2, 3},
                                                   {1, 0, 7, 8, Parity::none, 2, 2},
                                                   {1, 0, 7, 7, Parity::each_end, 4, 0},
                                                   {2, 6, 5, 5, Parity::each_end, 2, 0}}};

/// For each subset, a bit for each of its texels.
using Partition = std::array<uint16_t, 3>;

/// Those that the mode can name. A mode without subsets has one.
std::span<const Partition> partitions_of(const Bc7Mode& mode);

/// Widened to 8 bits a channel.
using Ends = std::array<Pixel, 2>;
/// Four bits for each texel, the first texel's lowest.
using Indices = uint64_t;

struct Bc7Block {
  uint8_t mode = 0;
  uint8_t partition = 0;
  uint8_t lone_channel = alpha_channel;
  bool swaps_index_bits = false;  ///< Mode 4 may give the lone channel the shorter indices.
  std::array<Ends, 3> ends{};     ///< By subset.
  Indices indices = 0, lone_indices = 0;
};

using Bc7Bytes = std::array<std::byte, 16>;

/// The ends must be ones that the mode can hold.
Bc7Bytes write_bc7(const Bc7Block& block);

/// Any bytes will do.
void decode_bc7(std::span<const std::byte, 16> bytes, std::span<Pixel, tile_texels> texels);

}  // namespace baker
