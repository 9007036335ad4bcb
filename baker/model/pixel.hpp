#pragma once

#include <cstdint>

namespace baker {

/// The bytes R, G, B, A read as one little-endian word. A colour key is a Pixel with alpha 0.
using Pixel = uint32_t;

/// What the four channels hold, which decides how they are averaged and what error can be seen.
enum class Channels { straight, premultiplied, data };

constexpr Pixel make_pixel(uint32_t red, uint32_t green, uint32_t blue, uint32_t alpha) {
  return red | green << 8 | blue << 16 | alpha << 24;
}

constexpr uint8_t red(Pixel pixel) { return static_cast<uint8_t>(pixel); }
constexpr uint8_t green(Pixel pixel) { return static_cast<uint8_t>(pixel >> 8); }
constexpr uint8_t blue(Pixel pixel) { return static_cast<uint8_t>(pixel >> 16); }
constexpr uint8_t alpha(Pixel pixel) { return static_cast<uint8_t>(pixel >> 24); }

constexpr bool is_visible(Pixel pixel) { return alpha(pixel) != 0; }
constexpr Pixel without_alpha(Pixel pixel) { return pixel & 0x00FFFFFF; }
constexpr Pixel opaque(Pixel pixel) { return pixel | 0xFF000000; }

constexpr Pixel swap_green_and_blue(Pixel pixel) {
  return make_pixel(red(pixel), blue(pixel), green(pixel), alpha(pixel));
}

}  // namespace baker
