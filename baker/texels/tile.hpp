// What the encoders of the BC formats share: their input, and how much each error in it shows.
#pragma once

#include <array>

#include "texels/texels.hpp"

namespace baker {

inline constexpr size_t tile_texels = 16;

/// The 4 by 4 pixels of one texel block, in reading order.
using Tile = std::span<const Pixel, tile_texels>;

inline Tile tile_at(std::span<const Pixel> tiles, size_t number) {
  return tiles.subspan(number * tile_texels).first<tile_texels>();
}

inline constexpr uint32_t alpha_channel = 3;

constexpr uint32_t channel_of(Pixel pixel, uint32_t channel) { return pixel >> 8 * channel & 0xFF; }

/// Widens a channel of 4 to 8 bits as GPUs do, by repeating its top bits below it.
constexpr uint32_t widened(uint32_t value, uint32_t bits) {
  return value << (8 - bits) | value >> (2 * bits - 8);
}

/// What a squared error in colour counts for under straight alpha, where opaque is 1. Hidden colour
/// still counts a little, because bilinear filtering mixes it into the visible pixel beside it.
inline constexpr float hidden_colour_weight = 0.02F;
inline constexpr float weight_by_alpha_squared = (1 - hidden_colour_weight) / (255 * 255);

}  // namespace baker
