// The transforms of format 1, which the baker no longer writes. All three leave out runs of a
// background colour, and differ in how they store the other pixels, the foreground.
#include "codec/format_1.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <optional>

#include "codec/planes.hpp"

namespace atlasbin::detail {
namespace {

/// The start of a block. Its zstd frames follow.
struct RunsHeader {
  uint32_t background;    ///< The RGBA pixel that runs leave out.
  uint32_t run_count;     ///< 0 when every pixel is a foreground pixel.
  uint32_t pixel_count;   ///< Foreground pixels.
  uint32_t colour_count;  ///< Palette entries, or the pixels that are not repeats.
  uint32_t repeat_count;
};

/// Each entry takes `fresh` new colours, then repeats `length` earlier pixels.
struct Repeats {
  Stream fresh, length, distance_low, distance_middle, distance_high;
};

/// Each entry takes some foreground pixels, then leaves some pixels as background.
struct Runs {
  Stream foreground, background;
  Pixel background_colour;
};

constexpr size_t max_run_foreground = 16;
using Chunk = std::array<Pixel, max_run_foreground>;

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

/// False when an index lies outside the palette.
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

/// False unless the entries use up exactly `colours` and fill exactly `pixels`.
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

/// False unless the entries use up exactly `pixels` and fill exactly `out`, which has no slack.
bool expand_runs(const Runs& runs, std::span<const Pixel> pixels, std::span<std::byte> out) {
  if (largest(runs.foreground) > max_run_foreground || sum(runs.foreground) != pixels.size() ||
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

size_t stream_bytes(fb::Transform transform, const RunsHeader& header) {
  const size_t runs = 2 * size_t{header.run_count};
  const size_t planes = 4 * size_t{header.colour_count};
  if (transform == fb::Transform::palette) return header.pixel_count + planes + runs;
  if (transform == fb::Transform::planar) return planes + 5 * size_t{header.repeat_count} + runs;
  return header.pixel_count * sizeof(Pixel) + runs;
}

/// Makes a block's foreground from its streams, which lie one after another.
class Foreground {
 public:
  using Pixels = std::optional<std::span<const Pixel>>;

  Foreground(const RunsHeader& header, const uint8_t* streams, Scratch& scratch, size_t vector_size)
      : header_(header), streams_(streams), scratch_(scratch), vector_size_(vector_size) {}

  Stream next_stream(size_t size) { return {std::exchange(streams_, streams_ + size), size}; }

  Pixels plain() {
    const Stream bytes = next_stream(header_.pixel_count * sizeof(Pixel));
    return std::span(reinterpret_cast<const Pixel*>(bytes.data()), header_.pixel_count);
  }

  Pixels palette() {
    const Stream indices = next_stream(header_.pixel_count);
    const auto palette = colours();
    const auto pixels = scratch_.take<Pixel>(indices.size());
    return look_up_palette(palette, indices, pixels.data()) ? Pixels(pixels) : std::nullopt;
  }

  Pixels planar() {
    const auto fresh = colours();
    // Braced lists are evaluated from left to right.
    const auto entries = [&] { return next_stream(header_.repeat_count); };
    const Repeats repeats{entries(), entries(), entries(), entries(), entries()};
    const auto pixels = scratch_.take<Pixel>(header_.pixel_count);
    return expand_repeats(repeats, fresh, pixels) ? Pixels(pixels) : std::nullopt;
  }

 private:
  std::span<const Pixel> colours() {
    const auto list = scratch_.take<Pixel>(header_.colour_count);
    const auto plane = [&] { return next_stream(list.size()).data(); };
    merge_colours({plane(), plane(), plane(), plane()}, false, list, vector_size_);
    return list;
  }

  const RunsHeader& header_;
  const uint8_t* streams_;
  Scratch& scratch_;
  size_t vector_size_;
};

bool is_possible(const RunsHeader& header, size_t band_pixels) {
  return header.run_count <= band_pixels && header.pixel_count <= band_pixels &&
         (header.run_count != 0 || header.pixel_count == band_pixels) &&
         header.colour_count <= header.pixel_count && header.repeat_count <= header.pixel_count;
}

}  // namespace

Status decode_format_1(Workspace& workspace, fb::Transform transform, Stream stored,
                       const Rows& rows) {
  RunsHeader header{};
  if (stored.size() < sizeof header) return Status::malformed;
  std::memcpy(&header, stored.data(), sizeof header);
  if (!is_possible(header, rows.pixels())) return Status::malformed;
  const size_t size = stream_bytes(transform, header);
  const size_t arrays = size_t{header.colour_count} + header.pixel_count;
  auto scratch = Scratch::reserve(workspace, size + arrays * sizeof(Pixel));
  if (!scratch) return Status::out_of_memory;

  const auto streams = scratch->take<uint8_t>(size);
  if (!workspace.decompress(stored.subspan(sizeof header), std::as_writable_bytes(streams))) {
    return Status::malformed;
  }
  Foreground foreground(header, streams.data(), *scratch, workspace.vector_size);
  const auto pixels = transform == fb::Transform::palette  ? foreground.palette()
                      : transform == fb::Transform::planar ? foreground.planar()
                                                           : foreground.plain();
  if (!pixels) return Status::malformed;
  if (header.run_count == 0) {
    rows.copy(pixels->data(), 0, rows.count);
    return Status::ok;
  }

  const Runs runs{foreground.next_stream(header.run_count),
                  foreground.next_stream(header.run_count), header.background};
  // Runs ignore row ends, so rows with gaps between them go through the canvas.
  const bool gapless = rows.stride == rows.row_bytes;
  const std::span band(gapless ? rows.first : rows.canvas, rows.bytes());
  if (!expand_runs(runs, *pixels, band)) return Status::malformed;
  if (!gapless) rows.copy(band.data(), 0, rows.count);
  return Status::ok;
}

}  // namespace atlasbin::detail
