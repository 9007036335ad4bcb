#pragma once

#include <cstdint>

namespace bench {

/// The leanest file that a game could ship is a row of these, each before its LZ4 block. It has no
/// sprite table and no checksums, and its blocks are small enough for one reused buffer.
struct Lz4Chunk {
  static constexpr int32_t most_pixel_bytes = 1 << 20;
  int32_t stored_bytes, pixel_bytes;
};

}  // namespace bench
