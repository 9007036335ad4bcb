#include "encode/streams.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "format.hpp"

namespace baker {
namespace {

namespace format = atlasbin::format;

constexpr size_t largest_byte = 255;

/// The colour that most often fills a stretch of pixels, going by a sample.
std::optional<Pixel> background_of(std::span<const Pixel> band) {
  constexpr size_t samples = 256;
  constexpr size_t stretch = 3;
  if (band.size() < samples) return std::nullopt;
  std::vector<Pixel> flat;
  for (uint64_t i = 0; i < samples; ++i) {
    // Golden-ratio steps never fall in with a sheet's grid.
    const size_t at = (i * 0x9E3779B9 & 0xFFFFFFFF) * (band.size() - stretch) >> 32;
    if (band[at] == band[at + stretch]) flat.push_back(band[at]);
  }
  std::ranges::sort(flat);
  std::optional<Pixel> commonest;
  ptrdiff_t most = samples / 6;
  for (auto first = flat.begin(); first != flat.end();) {
    const auto last = std::upper_bound(first, flat.end(), *first);
    if (last - first > most) commonest = *first;
    most = std::max(most, last - first);
    first = last;
  }
  return commonest;
}

/// Splits counts that do not fit a byte over several entries.
void add_repeat(Repeats& repeats, size_t fresh, size_t length, size_t distance) {
  while (fresh + length != 0) {
    const size_t fresh_part = std::min(fresh, largest_byte);
    const size_t length_part = fresh_part == fresh ? std::min(length, largest_byte) : 0;
    const size_t stored_distance = length_part != 0 ? distance - 1 : 0;
    const std::array entry{fresh_part, length_part, stored_distance, stored_distance >> 8,
                           stored_distance >> 16};
    for (size_t i = 0; i < entry.size(); ++i) {
      repeats.entries[i].push_back(static_cast<uint8_t>(entry[i]));
    }
    fresh -= fresh_part;
    length -= length_part;
  }
}

uint64_t pair_at(const Pixel* pixels) {
  uint64_t pair = 0;
  std::memcpy(&pair, pixels, sizeof pair);
  return pair;
}

}  // namespace

Runs split_runs(std::span<const Pixel> band) {
  const std::optional<Pixel> background = background_of(band);
  if (!background) return {0, {}, {}, {band.begin(), band.end()}};

  Runs runs{*background, {}, {}, {}};
  runs.pixels.reserve(band.size());
  const Pixel* at = band.data();
  const Pixel* end = at + band.size();
  const auto limit = [&](size_t most) {
    return at + std::min(most, static_cast<size_t>(end - at));
  };
  while (at != end) {
    const Pixel* gap = std::find(at, limit(format::max_run_foreground), *background);
    runs.pixels.insert(runs.pixels.end(), at, gap);
    runs.foreground.push_back(static_cast<uint8_t>(gap - at));
    at = gap;
    at = std::find_if(at, limit(largest_byte), [&](Pixel pixel) { return pixel != *background; });
    runs.background.push_back(static_cast<uint8_t>(at - gap));
  }
  return runs;
}

std::optional<Palette> find_palette(std::span<const Pixel> pixels) {
  constexpr uint32_t table_bits = 11;
  struct Entry {
    Pixel colour = 0;
    uint32_t index = format::max_palette_colours;  ///< Free.
  };
  std::array<Entry, 1U << table_bits> table;
  Palette palette{{}, Stream(pixels.size())};
  uint8_t* index = palette.indices.data();
  for (const Pixel pixel : pixels) {
    size_t slot = pixel * 0x9E3779B1U >> (32 - table_bits);
    while (table[slot].colour != pixel && table[slot].index != Entry().index) {
      slot = (slot + 1) % table.size();
    }
    if (table[slot].index == Entry().index) {
      if (palette.colours.size() == format::max_palette_colours) return std::nullopt;
      table[slot] = {pixel, static_cast<uint32_t>(palette.colours.size())};
      palette.colours.push_back(pixel);
    }
    *index++ = static_cast<uint8_t>(table[slot].index);
  }
  return palette;
}

Repeats find_repeats(std::span<const Pixel> pixels) {
  constexpr uint32_t table_bits = 15;
  std::vector<uint32_t> last_seen(1U << table_bits);  // Where each pair of pixels last started.
  Repeats repeats;
  repeats.colours.reserve(pixels.size());
  size_t fresh_from = 0;
  const auto emit = [&](size_t at, size_t length, size_t distance) {
    repeats.colours.insert(repeats.colours.end(), pixels.data() + fresh_from, pixels.data() + at);
    add_repeat(repeats, at - fresh_from, length, distance);
    fresh_from = at + length;
  };
  for (size_t at = 1; at + 2 <= pixels.size();) {
    const uint64_t pair = pair_at(&pixels[at]);
    const size_t earlier = std::exchange(last_seen[pair * 0x9E3779B97F4A7C15 >> (64 - table_bits)],
                                         static_cast<uint32_t>(at));
    if (pair_at(&pixels[earlier]) != pair) {
      ++at;
      continue;
    }
    size_t length = 2;
    while (at + length < pixels.size() && pixels[at + length] == pixels[earlier + length]) ++length;
    emit(at, length, at - earlier);
    at += length;
  }
  emit(pixels.size(), 0, 0);
  return repeats;
}

Stream split_planes(std::span<const Pixel> colours) {
  const size_t count = colours.size();
  Stream planes(4 * count);
  const auto fill_plane = [&](size_t plane, auto value) {
    if (count == 0) return;
    uint8_t* out = &planes[plane * count];
    out[0] = static_cast<uint8_t>(value(colours[0], Pixel{0}));
    for (size_t i = 1; i < count; ++i) {
      out[i] = static_cast<uint8_t>(value(colours[i], colours[i - 1]));
    }
  };
  // Only the low byte of each result counts, so the other channels need no masking.
  const auto green_step = [](Pixel now, Pixel before) { return (now >> 8) - (before >> 8); };
  fill_plane(0, green_step);
  fill_plane(1, [&](Pixel now, Pixel before) { return now - before - green_step(now, before); });
  fill_plane(2, [&](Pixel now, Pixel before) {
    return (now >> 16) - (before >> 16) - green_step(now, before);
  });
  fill_plane(3, [](Pixel now, Pixel /*before*/) { return now >> 24; });
  return planes;
}

}  // namespace baker
