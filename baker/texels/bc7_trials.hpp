// What each level of --compress tries in BC7. The lists are what paid best on games' art.
#pragma once

#include "texels/tile.hpp"

namespace baker {

struct Trial {
  uint8_t mode = 0;
  /// A tile takes part if its best error so far is at least this. Of trials in a row that have the
  /// same partitions, only the first ranks them, so none may have a lower value than that one.
  float least_error = 0;
  uint8_t rank = 0;  ///< Of the partition: 0 is the likeliest.
  uint8_t lone_channel = alpha_channel;
  bool swaps_index_bits = false;
};

/// The trials for opaque tiles, and for the others. Each list starts with a mode that can keep
/// alpha 0 and 255 exact in any such tile: see pinned_weight.
struct Effort {
  std::vector<Trial> opaque, translucent;
  float least_error_to_polish = 0;  ///< Such a tile's best trial is repeated thoroughly.
};

const Effort& effort_for(Compression compression);

}  // namespace baker
