// The loops that turn a block's streams back into pixels.
//
// They move whole chunks without looking at exact lengths, so each may touch up to `slack` bytes
// on either side of any array, except where a function says otherwise.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace atlasbin::detail {

using Pixel = uint32_t;
using Stream = std::span<const uint8_t>;

inline constexpr size_t slack = 64;

/// `planes` holds the colours a channel at a time: green, red, blue, alpha. Green is the step from
/// the colour before, red and blue are their steps less green's, and alpha is as it is.
void merge_planes(Stream planes, std::span<Pixel> colours);

/// False when an index lies outside the palette.
bool look_up_palette(std::span<const Pixel> palette, Stream indices, Pixel* pixels);

/// Each entry takes `fresh` new colours, then repeats `length` earlier pixels.
struct Repeats {
  Stream fresh, length, distance_low, distance_middle, distance_high;
};

/// False unless the entries use up exactly `colours` and fill exactly `pixels`.
bool expand_repeats(const Repeats& repeats, std::span<const Pixel> colours,
                    std::span<Pixel> pixels);

/// Each entry takes some foreground pixels, then leaves some pixels as background.
struct Runs {
  Stream foreground, background;
  Pixel background_colour;
};

/// False unless the entries use up exactly `pixels` and fill exactly `out`, which has no slack.
bool expand_runs(const Runs& runs, std::span<const Pixel> pixels, std::span<std::byte> out);

}  // namespace atlasbin::detail
