// What it costs to replace one file with the other. None of it makes them differ.
#pragma once

#include "diff/diff.hpp"

namespace baker {

struct UpdateCost {
  struct Bytes {
    uint64_t before = 0, after = 0;
  };
  Bytes file, video;
  /// The new index, and once each the blocks that the old file lacks.
  uint64_t patch = 0;
  bool is_same_file = false;  ///< Byte for byte.
};

UpdateCost update_cost(const Sides& sides);

}  // namespace baker
