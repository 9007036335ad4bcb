// BC1 is two colours of 16 bits, and for each texel a choice among them and two between. BC3 puts a
// like block for alpha before that. stb_dxt finds both. Its ends for alpha are the least and the
// greatest, so 0 and 255 are exact. It knows nothing of what alpha hides, which is mended here.
#include "texels/bc1_bc3.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#define STB_DXT_IMPLEMENTATION
#define STB_DXT_STATIC
#include <stb_dxt.h>

namespace baker {
namespace {

struct ColourBlock {
  std::array<uint16_t, 2> ends;
  uint32_t choices;  ///< Two bits for each texel.
};
using Palette = std::array<Pixel, 4>;

Pixel from_565(uint32_t colour) {
  return make_pixel(widened(colour >> 11, 5), widened(colour >> 5 & 63, 6), widened(colour & 31, 5),
                    255);
}

Pixel mixed(Pixel a, uint32_t parts_of_a, Pixel b) {
  Pixel mix = 0;
  for (uint32_t channel = 0; channel < 4; ++channel) {
    const uint32_t sum = channel_of(a, channel) * parts_of_a + channel_of(b, channel);
    mix |= sum / (parts_of_a + 1) << 8 * channel;
  }
  return mix;
}

/// In BC1 alone, ends that do not fall give one colour between them, and transparent black.
Palette palette_of(const ColourBlock& block, PageFormat format) {
  const Pixel a = from_565(block.ends[0]);
  const Pixel b = from_565(block.ends[1]);
  if (format == PageFormat::bc1 && block.ends[0] <= block.ends[1]) return {a, b, mixed(a, 1, b), 0};
  return {a, b, mixed(a, 2, b), mixed(b, 2, a)};
}

int32_t colour_distance(Pixel a, Pixel b) {
  const auto squared = [](int32_t difference) { return difference * difference; };
  return squared(red(a) - red(b)) + squared(green(a) - green(b)) + squared(blue(a) - blue(b));
}

ColourBlock colours_by_stb(Tile tile, Compression effort) {
  std::array<Pixel, tile_texels> colours{};
  std::ranges::transform(tile, colours.begin(), opaque);
  std::array<unsigned char, sizeof(ColourBlock)> bytes{};
  stb_compress_dxt_block(bytes.data(), reinterpret_cast<const unsigned char*>(colours.data()), 0,
                         effort == Compression::fast ? STB_DXT_NORMAL : STB_DXT_HIGHQUAL);
  return std::bit_cast<ColourBlock>(bytes);
}

/// Gives each texel its nearest colour, and returns the error that shows under straight alpha.
/// Equal ends leave every choice at the first, which is right in BC1 too.
float choose_nearest(ColourBlock& block, Tile tile) {
  const Palette palette = palette_of(block, PageFormat::bc3);
  float error = 0;
  block.choices = 0;
  for (size_t i = 0; i < tile_texels; ++i) {
    int32_t best = std::numeric_limits<int32_t>::max();
    for (int32_t choice = 0; choice < 4; ++choice) {
      best = std::min(best,
                      colour_distance(palette[static_cast<size_t>(choice)], tile[i]) << 2 | choice);
    }
    block.choices |= static_cast<uint32_t>(best & 3) << 2 * i;
    const auto alpha_squared = static_cast<float>(alpha(tile[i]) * alpha(tile[i]));
    error += static_cast<float>(best >> 2) *
             (hidden_colour_weight + alpha_squared * weight_by_alpha_squared);
  }
  return error;
}

/// Also tries ends for only those texels that are at least a quarter as opaque as any.
ColourBlock straight_colours(Tile tile, Compression effort) {
  ColourBlock for_all = colours_by_stb(tile, effort);
  const int most_alpha = alpha(std::ranges::max(tile));
  std::array<Pixel, tile_texels> showing{};
  const auto count = static_cast<size_t>(
      std::ranges::copy_if(tile, showing.begin(),
                           [&](Pixel pixel) { return 4 * alpha(pixel) >= most_alpha; })
          .out -
      showing.begin());
  if (count == tile_texels) return for_all;
  for (size_t i = count; i < tile_texels; ++i) showing[i] = showing[i - count];
  ColourBlock for_showing = colours_by_stb(showing, effort);
  return choose_nearest(for_showing, tile) < choose_nearest(for_all, tile) ? for_showing : for_all;
}

/// A pixel of all zeros would add light with any other colour, so black must be one of the ends.
ColourBlock premultiplied_colours(Tile tile, Compression effort) {
  ColourBlock block = colours_by_stb(tile, effort);
  if (std::ranges::find(tile, Pixel{0}) == tile.end()) return block;
  const auto brightness = [](uint16_t end) { return colour_distance(from_565(end), 0); };
  block.ends = {std::ranges::max(block.ends, {}, brightness), 0};
  choose_nearest(block, tile);
  return block;
}

void decode_colours(std::span<const std::byte, 8> bytes, PageFormat format,
                    std::span<Pixel, tile_texels> texels) {
  ColourBlock block{};
  std::memcpy(&block, bytes.data(), sizeof block);
  const Palette palette = palette_of(block, format);
  for (size_t i = 0; i < tile_texels; ++i) texels[i] = palette[block.choices >> 2 * i & 3];
}

}  // namespace

void encode_bc1_or_bc3(std::span<const Pixel> tiles, const TexelEncoding& encoding,
                       std::span<std::byte> blocks) {
  // BC1 has no alpha to premultiply by. What lacks alpha there is gutter, and matters little.
  const bool is_straight =
      encoding.channels == Channels::straight || encoding.format == PageFormat::bc1;
  const auto encode = encoding.channels == Channels::data ? colours_by_stb
                      : is_straight                       ? straight_colours
                                                          : premultiplied_colours;
  auto* out = reinterpret_cast<unsigned char*>(blocks.data());
  for (size_t number = 0; number < tiles.size() / tile_texels; ++number) {
    const Tile tile = tile_at(tiles, number);
    if (encoding.format == PageFormat::bc3) {
      std::array<unsigned char, tile_texels> alphas{};
      std::ranges::transform(tile, alphas.begin(), alpha);
      stb_compress_bc4_block(out, alphas.data());
      out += 8;
    }
    const ColourBlock colours = encode(tile, encoding.effort);
    std::memcpy(out, &colours, sizeof colours);
    out += sizeof colours;
  }
}

void decode_bc1(std::span<const std::byte, 8> bytes, std::span<Pixel, tile_texels> texels) {
  decode_colours(bytes, PageFormat::bc1, texels);
}

void decode_bc3(std::span<const std::byte, 16> bytes, std::span<Pixel, tile_texels> texels) {
  decode_colours(bytes.last<8>(), PageFormat::bc3, texels);
  uint64_t bits = 0;
  std::memcpy(&bits, bytes.data(), sizeof bits);
  const auto a = static_cast<uint32_t>(bits & 0xFF);
  const auto b = static_cast<uint32_t>(bits >> 8 & 0xFF);
  // Ends that do not fall have fewer steps between them, and add 0 and 255.
  std::array<uint32_t, 8> alphas{a, b, 0, 0, 0, 0, 0, 255};
  const uint32_t steps = a > b ? 7 : 5;
  for (uint32_t step = 1; step < steps; ++step) {
    alphas[step + 1] = (a * (steps - step) + b * step) / steps;
  }
  for (size_t i = 0; i < tile_texels; ++i) {
    texels[i] = without_alpha(texels[i]) | alphas[bits >> (16 + 3 * i) & 7] << 24;
  }
}

}  // namespace baker
