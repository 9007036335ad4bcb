// Aseprite's arithmetic for putting one pixel on another, with its rounding. Alpha is straight.
#pragma once

#include <cstdint>
#include <span>

#include "model/pixel.hpp"

namespace baker::aseprite {

/// Files number the modes from 0, which is Normal.
inline constexpr uint16_t blend_mode_count = 19;

struct Blend {
  uint16_t mode = 0;
  uint8_t opacity = 255;
};

/// a * b / 255, rounded.
constexpr int scaled(int a, int b) {
  const int product = a * b + 128;
  return (product + (product >> 8)) >> 8;
}

/// Puts `above` on `below`, which is as long.
void blend_row(std::span<Pixel> below, std::span<const Pixel> above, Blend blend);

}  // namespace baker::aseprite
