#pragma once

#include <algorithm>
#include <compare>

#include "image/image.hpp"

namespace baker {

/// What counts as a changed pixel.
struct PixelRule {
  int32_t tolerance = 0;
  bool drawn_only = false;  ///< Makes all fully transparent pixels equal.
  bool is_data = false;     ///< Alpha is a channel like the others, and hides nothing.

  bool shows(Pixel pixel) const { return is_data || is_visible(pixel); }
  auto operator<=>(const PixelRule&) const = default;

  /// The largest difference in a channel, or 0 if it does not count. A pixel that appears or
  /// vanishes differs by its alpha, whatever colour lay hidden.
  int32_t difference(Pixel a, Pixel b) const {
    const int32_t colour =
        std::max(std::max(std::abs(red(a) - red(b)), std::abs(green(a) - green(b))),
                 std::abs(blue(a) - blue(b)));
    const bool colour_counts = shows(a) == shows(b) && (shows(a) || !drawn_only);
    const int32_t largest = std::max(colour_counts ? colour : 0, std::abs(alpha(a) - alpha(b)));
    return largest > tolerance ? largest : 0;
  }
};

/// How far off a pixel is that only one of two images has.
inline constexpr int32_t missing_pixel = 255;

/// The size of a change to an image.
struct PixelChange {
  uint64_t area = 0;     ///< Of the images together.
  uint64_t visible = 0;  ///< The changed pixels that can be seen.
  uint64_t hidden = 0;   ///< Those that have alpha 0 before and after.
  uint64_t squares = 0;  ///< The sum of the visible differences squared, which ranks changes.
  int32_t largest = 0;   ///< Of the visible differences.

  uint64_t count() const { return visible + hidden; }
  double share() const { return static_cast<double>(visible) / static_cast<double>(area); }

  /// Compares two runs of one length.
  void add(std::span<const Pixel> before, std::span<const Pixel> after, PixelRule rule);
  /// Takes in the change to another part of the image. `area` stays as it is.
  void add(const PixelChange& part);
  /// Takes in pixels that only one of the images has.
  void add_missing(uint64_t pixels) {
    if (pixels != 0) add({0, pixels, 0, pixels * missing_pixel * missing_pixel, missing_pixel});
  }
};

}  // namespace baker
