// The lossless steps that turn a band of pixels into streams for zstd. schema/README.md gives the
// meaning of each stream, and the runtime's transforms.cpp undoes them.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "model/pixel.hpp"

namespace baker {

using Stream = std::vector<uint8_t>;

struct Runs {
  Pixel background_colour = 0;
  Stream foreground, background;  ///< Empty when no colour is common enough to leave out.
  std::vector<Pixel> pixels;      ///< The foreground.
};
Runs split_runs(std::span<const Pixel> band);

struct Palette {
  std::vector<Pixel> colours;
  Stream indices;
};
/// Gives up as soon as it meets too many colours.
std::optional<Palette> find_palette(std::span<const Pixel> pixels);

struct Repeats {
  /// Fresh colours, length, and the three bytes of the distance less one.
  std::array<Stream, 5> entries;
  std::vector<Pixel> colours;
};
Repeats find_repeats(std::span<const Pixel> pixels);

/// The green, red, blue and alpha planes, one after another.
Stream split_planes(std::span<const Pixel> colours);

}  // namespace baker
