#include "codec/transforms.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "format.hpp"

namespace atlasbin::detail {
namespace {

using Chunk = std::array<Pixel, format::max_run_foreground>;
static_assert(sizeof(Chunk) <= slack);

/// The source and the target may overlap.
void move_chunk(void* to, const void* from) {
  Chunk chunk;
  std::memcpy(&chunk, from, sizeof chunk);
  std::memcpy(to, &chunk, sizeof chunk);
}

/// Most copies fit one chunk, which makes the loop's branch predictable.
void copy_pixels(Pixel* to, const Pixel* from, size_t count) {
  size_t done = 0;
  do {
    move_chunk(to + done, from + done);
    done += Chunk().size();
  } while (done < count);
}

uint32_t sum(Stream values) {
  uint32_t total = 0;
  for (const uint8_t value : values) total += value;
  return total;
}

uint8_t largest(Stream values) {
  uint8_t most = 0;
  for (const uint8_t value : values) most = std::max(most, value);
  return most;
}

/// Writes how each channel of each colour differs from the colour before.
void interleave(const uint8_t* __restrict green, const uint8_t* __restrict red,
                const uint8_t* __restrict blue, const uint8_t* __restrict alpha, size_t count,
                uint8_t* __restrict steps) {
  for (size_t i = 0; i < count; ++i) {
    steps[4 * i] = static_cast<uint8_t>(red[i] + green[i]);
    steps[4 * i + 1] = green[i];
    steps[4 * i + 2] = static_cast<uint8_t>(blue[i] + green[i]);
    steps[4 * i + 3] = static_cast<uint8_t>(alpha[i] - (alpha - 1)[i]);
  }
}

/// A running sum of pixels, four at a time so that it vectorises: a pixel is the one four places
/// back plus the last four steps.
void accumulate(const uint8_t* __restrict steps, size_t bytes, uint8_t* __restrict colours) {
  for (size_t i = 0; i < bytes; ++i) {
    colours[i] = static_cast<uint8_t>((colours - 16)[i] + steps[i] + (steps - 4)[i] +
                                      (steps - 8)[i] + (steps - 12)[i]);
  }
}

void paint_chunk(std::byte* to, Pixel colour) {
  const std::array quarter{colour, colour, colour, colour};
  for (size_t at = 0; at < sizeof(Chunk); at += sizeof quarter) {
    std::memcpy(to + at, &quarter, sizeof quarter);
  }
}

/// `out` may have any alignment.
void paint(std::span<std::byte> out, Pixel colour) {
  size_t at = 0;
  for (; at + sizeof(Chunk) <= out.size(); at += sizeof(Chunk)) paint_chunk(&out[at], colour);
  for (; at < out.size(); at += sizeof colour) std::memcpy(&out[at], &colour, sizeof colour);
}

}  // namespace

void merge_planes(Stream planes, std::span<Pixel> colours) {
  const auto plane = [&](size_t number) { return planes.data() + number * colours.size(); };
  constexpr size_t stretch = 1024;  // Short enough for the steps to stay in the nearest cache.
  constexpr size_t history = 4;
  std::array<Pixel, history + stretch> steps;
  std::fill_n(steps.begin(), history, 0);
  std::fill_n(colours.data() - history, history, 0);
  auto* step_bytes = reinterpret_cast<uint8_t*>(&steps[history]);
  for (size_t at = 0; at < colours.size(); at += stretch) {
    const size_t count = std::min(stretch, colours.size() - at);
    interleave(plane(0) + at, plane(1) + at, plane(2) + at, plane(3) + at, count, step_bytes);
    if (at == 0) step_bytes[3] = plane(3)[0];  // The first colour has none before it.
    accumulate(step_bytes, count * sizeof(Pixel), reinterpret_cast<uint8_t*>(&colours[at]));
    std::memmove(steps.data(), &steps[count], history * sizeof(Pixel));
  }
}

bool look_up_palette(std::span<const Pixel> palette, Stream indices, Pixel* pixels) {
  if (!indices.empty() && largest(indices) >= palette.size()) return false;
  // Loads are the bottleneck, so indices are fetched four at a time.
  std::array<uint32_t, 2> words;
  std::array<Pixel, sizeof words> group;
  size_t i = 0;
  for (; i + group.size() <= indices.size(); i += group.size()) {
    std::memcpy(&words, &indices[i], sizeof words);
    for (size_t j = 0; j < group.size(); ++j) group[j] = palette[words[j / 4] >> j % 4 * 8 & 0xFF];
    std::memcpy(pixels + i, &group, sizeof group);
  }
  for (; i < indices.size(); ++i) pixels[i] = palette[indices[i]];
  return true;
}

bool expand_repeats(const Repeats& repeats, std::span<const Pixel> colours,
                    std::span<Pixel> pixels) {
  if (sum(repeats.fresh) != colours.size() ||
      colours.size() + sum(repeats.length) != pixels.size()) {
    return false;
  }
  const auto [fresh, lengths, low, middle, high] = repeats;
  const Pixel* colour = colours.data();
  Pixel* to = pixels.data();
  for (size_t i = 0; i < fresh.size(); ++i) {
    copy_pixels(to, colour, fresh[i]);
    to += fresh[i];
    colour += fresh[i];

    size_t length = lengths[i];
    size_t distance = 1 + (low[i] | size_t{middle[i]} << 8 | size_t{high[i]} << 16);
    if (distance > static_cast<size_t>(to - pixels.data())) return false;
    // A repeat that reaches into itself is a pattern, and each copy doubles what is available.
    for (; distance < length; distance *= 2) {
      copy_pixels(to, to - distance, distance);
      to += distance;
      length -= distance;
    }
    copy_pixels(to, to - distance, length);
    to += length;
  }
  return true;
}

bool expand_runs(const Runs& runs, std::span<const Pixel> pixels, std::span<std::byte> out) {
  if (largest(runs.foreground) > format::max_run_foreground ||
      sum(runs.foreground) != pixels.size() ||
      (pixels.size() + sum(runs.background)) * sizeof(Pixel) != out.size()) {
    return false;
  }
  const auto [foreground, background, colour] = runs;
  paint(out, colour);
  const Pixel* from = pixels.data();
  size_t at = 0;
  for (size_t i = 0; i < foreground.size(); ++i) {
    const size_t count = foreground[i];
    const size_t bytes = count * sizeof(Pixel);
    if (at + 2 * sizeof(Chunk) <= out.size()) {
      // Copies too much, then paints the excess over.
      std::memcpy(&out[at], from, sizeof(Chunk));
      paint_chunk(&out[at + bytes], colour);
    } else {
      std::memcpy(out.data() + at, from, bytes);
    }
    from += count;
    at += bytes + background[i] * sizeof(Pixel);
  }
  return true;
}

}  // namespace atlasbin::detail
