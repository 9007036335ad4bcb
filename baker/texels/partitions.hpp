#pragma once

#include "texels/bc7_block.hpp"

namespace baker {

/// A tile, and the partitions that are likely to suit it best.
struct PartitionRanking {
  static constexpr size_t size = 4;

  const Pixel* tile = nullptr;
  std::array<uint8_t, size> partitions{};  ///< The best first.
  std::array<float, size> errors{};        ///< A guess at what each would leave.
};

/// Fills in each ranking. `vector_size` changes only the speed.
void rank_partitions(std::span<PartitionRanking> rankings, const Bc7Mode& mode, Channels channels,
                     size_t vector_size);

}  // namespace baker
