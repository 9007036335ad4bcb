// What each level of --compress tries in BC7. The lists are what paid best on games' art.
#pragma once

#include "texels/tile.hpp"

namespace baker {

struct Trial {
  uint8_t mode = 0;
  /// For a tile to take part. It must not fall among trials in a row with the same partitions.
  float least_error = 0;
  uint8_t rank = 0;  ///< Of the partition: 0 is the likeliest.
  uint8_t lone_channel = alpha_channel;
  bool swaps_index_bits = false;
};

/// Each list starts with a mode that never moves a pinned value of such tiles.
struct Effort {
  std::vector<Trial> opaque, translucent;
  float least_error_to_polish = 0;  ///< Such a tile's best trial is repeated thoroughly.
};

const Effort& effort_for(Compression compression);

}  // namespace baker
