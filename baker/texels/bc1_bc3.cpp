// BC1 is two colours of 16 bits, and for each texel a choice among them and two between. BC3 puts a
// similar block for alpha first. stb_dxt finds both. Its ends for alpha are the least and the
// greatest, so 0 and 255 are exact. It knows nothing of what alpha hides, which is mended here.
#include "texels/bc1_bc3.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <limits>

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

uint16_t to_565(Pixel pixel) {
  const auto narrowed = [](int value, int most) { return (value * most + 127) / 255; };
  return static_cast<uint16_t>(narrowed(red(pixel), 31) << 11 | narrowed(green(pixel), 63) << 5 |
                               narrowed(blue(pixel), 31));
}

Pixel mixed(Pixel a, uint32_t parts_of_a, Pixel b) {
  Pixel mix = 0;
  for (uint32_t channel = 0; channel < 4; ++channel) {
    const uint32_t sum = channel_of(a, channel) * parts_of_a + channel_of(b, channel);
    mix |= sum / (parts_of_a + 1) << 8 * channel;
  }
  return mix;
}

/// In BC1 alone, a first end that is not the greater gives one colour between the ends, and
/// transparent black.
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
/// The other may as well be the most opaque pixel, since alpha can make up for error in the rest.
ColourBlock premultiplied_colours(Tile tile, Compression effort) {
  ColourBlock fitted = colours_by_stb(tile, effort);
  const auto [clearest, most_opaque] = std::ranges::minmax(tile);
  if (clearest != 0 && alpha(clearest) == alpha(most_opaque)) return fitted;
  std::ranges::sort(fitted.ends, {},
                    [](uint16_t end) { return colour_distance(from_565(end), 0); });
  if (clearest == 0) fitted.ends[0] = 0;
  ColourBlock exact{{fitted.ends[0], to_565(most_opaque)}, 0};
  for (ColourBlock* block : {&fitted, &exact}) std::ranges::sort(block->ends, std::greater());
  return choose_nearest(exact, tile) < choose_nearest(fitted, tile) ? exact : fitted;
}

/// Colour has four steps and alpha eight, so at a premultiplied edge the two would disagree, as a
/// bright or dark fringe. Alpha therefore follows the error in colour, unless it is 0 or 255.
uint8_t alpha_to_suit(Pixel pixel, Pixel decoded) {
  const int32_t old = alpha(pixel);
  if (old == 0 || old == 255) return alpha(pixel);
  int32_t gain = 0;
  int32_t scale = old * old / 8 + 1;  // A dark colour says little about alpha.
  for (const auto colour : {red, green, blue}) {
    gain += colour(pixel) * (colour(decoded) - colour(pixel));
    scale += colour(pixel) * colour(pixel);
  }
  return static_cast<uint8_t>(std::clamp(old + old * gain / scale, 0, 255));
}

using Alphas = std::array<unsigned char, tile_texels>;
/// Two ends of a byte each, then three bits for each texel.
using AlphaBlock = uint64_t;

/// If the first end is not the greater, there are fewer steps between the ends, plus 0 and 255.
std::array<uint32_t, 8> alpha_palette(AlphaBlock block) {
  const auto a = static_cast<uint32_t>(block & 0xFF);
  const auto b = static_cast<uint32_t>(block >> 8 & 0xFF);
  std::array<uint32_t, 8> palette{a, b, 0, 0, 0, 0, 0, 255};
  const uint32_t steps = a > b ? 7 : 5;
  for (uint32_t step = 1; step < steps; ++step) {
    palette[step + 1] = (a * (steps - step) + b * step) / steps;
  }
  return palette;
}

/// Gives each texel its nearest alpha, and returns the error.
uint32_t choose_nearest(AlphaBlock& block, const Alphas& alphas) {
  const std::array<uint32_t, 8> palette = alpha_palette(block);
  uint32_t error = 0;
  block &= 0xFFFF;
  for (size_t i = 0; i < tile_texels; ++i) {
    uint32_t best = std::numeric_limits<uint32_t>::max();
    for (uint32_t choice = 0; choice < 8; ++choice) {
      const uint32_t miss = palette[choice] - alphas[i];
      best = std::min(best, miss * miss << 3 | choice);
    }
    block |= AlphaBlock{best & 7} << (16 + 3 * i);
    error += best >> 3;
  }
  return error;
}

/// At a sprite's edge, also tries ends for only what lies well between 0 and 255.
AlphaBlock alpha_block(Tile tile, const ColourBlock& colours, Channels channels) {
  Alphas alphas{};
  std::ranges::transform(tile, alphas.begin(), alpha);
  if (channels == Channels::premultiplied) {
    const Palette palette = palette_of(colours, PageFormat::bc3);
    for (size_t i = 0; i < tile_texels; ++i) {
      alphas[i] = alpha_to_suit(tile[i], palette[colours.choices >> 2 * i & 3]);
    }
  }
  AlphaBlock for_all = 0;
  stb_compress_bc4_block(reinterpret_cast<unsigned char*>(&for_all), alphas.data());
  AlphaBlock least = 255;
  AlphaBlock most = 0;
  for (const AlphaBlock value : alphas) {
    if (value < 12 || value > 243) continue;
    least = std::min(least, value);
    most = std::max(most, value);
  }
  if (least > most || (for_all & 0xFFFF) == (most | least << 8)) return for_all;
  AlphaBlock for_between = least | most << 8;
  return choose_nearest(for_between, alphas) < choose_nearest(for_all, alphas) ? for_between
                                                                               : for_all;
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
  std::byte* out = blocks.data();
  for (size_t number = 0; number < tiles.size() / tile_texels; ++number) {
    const Tile tile = tile_at(tiles, number);
    const ColourBlock colours = encode(tile, encoding.effort);
    if (encoding.format == PageFormat::bc3) {
      const AlphaBlock alphas = alpha_block(tile, colours, encoding.channels);
      std::memcpy(out, &alphas, sizeof alphas);
      out += sizeof alphas;
    }
    std::memcpy(out, &colours, sizeof colours);
    out += sizeof colours;
  }
}

void decode_bc1(std::span<const std::byte, 8> bytes, std::span<Pixel, tile_texels> texels) {
  decode_colours(bytes, PageFormat::bc1, texels);
}

void decode_bc3(std::span<const std::byte, 16> bytes, std::span<Pixel, tile_texels> texels) {
  decode_colours(bytes.last<8>(), PageFormat::bc3, texels);
  AlphaBlock bits = 0;
  std::memcpy(&bits, bytes.data(), sizeof bits);
  const std::array<uint32_t, 8> alphas = alpha_palette(bits);
  for (size_t i = 0; i < tile_texels; ++i) {
    texels[i] = without_alpha(texels[i]) | alphas[bits >> (16 + 3 * i) & 7] << 24;
  }
}

}  // namespace baker
