#pragma once

#include "texels/bc7_block.hpp"

namespace baker {

/// What a mode allows one of its lines.
struct LineRule {
  std::array<uint32_t, 4> channels{};  ///< The first `channel_count` count. Alpha comes last.
  uint32_t channel_count = 0;          ///< 1, 3 or 4.
  uint32_t end_bits = 0;               ///< For each channel, without the parity.
  Parity parity = Parity::none;
  uint32_t index_bits = 0;
  bool is_thorough = false;  ///< Takes several times as long, for a few tenths of a decibel.
};

/// Some texels of a tile, and the line that was found for them.
struct LineFit {
  const Pixel* tile = nullptr;
  uint32_t members = 0;  ///< A bit for each texel.

  float error = 0;      ///< The weighted sum of squares, as the GPU will decode it.
  Ends ends{};          ///< 0 in other channels.
  Indices indices = 0;  ///< 0 for other texels.
};

/// Alpha at 0 or 255 is *pinned*, and so is all of a premultiplied pixel that is all zeros. Moving
/// a pinned value counts as at least this error, which is more than any block has without that.
/// A line without parity never moves one, if it has either alpha alone or all but alpha.
inline constexpr float pinned_weight = 1 << 24;

/// Fills in each fit's result. `vector_size` changes only the speed.
void fit_lines(std::span<LineFit> fits, const LineRule& rule, Channels channels,
               size_t vector_size);

}  // namespace baker
