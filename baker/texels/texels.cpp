// Cuts an image into *tiles*, the pixels of one texel block each. Sprite sheets repeat many tiles,
// the empty one above all, so only the distinct ones go to an encoder.
//
// BC1, BC3 and ASTC are left to stb_dxt and astcenc. BC7's encoder is here: bc7_block.hpp defines
// its terms, and bc7.cpp tries the modes that bc7_trials.cpp lists. For that, partitions.cpp ranks
// the ways to split a tile and line_fit.cpp fits each part, both on several tiles at once.
#include "texels/texels.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "format.hpp"
#include "texels/astc.hpp"
#include "texels/bc1_bc3.hpp"
#include "texels/bc7.hpp"
#include "texels/bc7_block.hpp"

namespace baker {
namespace {

bool is_astc(PageFormat format) {
  return format == PageFormat::astc4x4 || format == PageFormat::astc6x6 ||
         format == PageFormat::astc8x8;
}

struct DistinctTiles {
  std::vector<Pixel> pixels;      ///< One tile after another.
  std::vector<uint32_t> numbers;  ///< Which of them each texel block shows.
};

template <size_t Side>
std::array<Pixel, Side * Side> cut_tile(std::span<const Pixel> pixels, size_t width, size_t height,
                                        size_t left, size_t top) {
  std::array<Pixel, Side * Side> tile;
  for (size_t y = 0; y < Side; ++y) {
    const Pixel* row = &pixels[std::min(top + y, height - 1) * width];
    if (left + Side <= width) {
      std::memcpy(&tile[y * Side], row + left, Side * sizeof(Pixel));
    } else {
      for (size_t x = 0; x < Side; ++x) tile[y * Side + x] = row[std::min(left + x, width - 1)];
    }
  }
  return tile;
}

template <size_t Side>
DistinctTiles cut_distinct_tiles(std::span<const Pixel> pixels, Size size) {
  const auto width = static_cast<size_t>(size.width);
  const auto height = static_cast<size_t>(size.height);
  const size_t count = ((width + Side - 1) / Side) * ((height + Side - 1) / Side);
  DistinctTiles tiles;
  tiles.pixels.reserve(count * Side * Side);
  tiles.numbers.reserve(count);
  // By hash, the latest tile that had it. One that is forgotten is only encoded again.
  std::vector<uint32_t> latest(std::bit_ceil(std::min<size_t>(2 * count, 1 << 16)));
  uint32_t number = 0;
  for (size_t top = 0; top < height; top += Side) {
    for (size_t left = 0; left < width; left += Side) {
      const auto tile = cut_tile<Side>(pixels, width, height, left, top);
      const auto is = [&](uint32_t other) {
        return !tiles.pixels.empty() &&
               std::memcmp(&tiles.pixels[other * tile.size()], tile.data(), sizeof tile) == 0;
      };
      if (!is(number)) {
        uint32_t& like = latest[atlasbin::format::checksum(std::as_bytes(std::span(tile))) &
                                (latest.size() - 1)];
        if (!is(like)) {
          like = static_cast<uint32_t>(tiles.pixels.size() / tile.size());
          tiles.pixels.insert(tiles.pixels.end(), tile.begin(), tile.end());
        }
        number = like;
      }
      tiles.numbers.push_back(number);
    }
  }
  return tiles;
}

template <size_t BlockBytes>
void decode_tiles(std::span<const std::byte> blocks, Size size, std::span<Pixel> pixels,
                  void decode(std::span<const std::byte, BlockBytes>,
                              std::span<Pixel, tile_texels>)) {
  const auto width = static_cast<size_t>(size.width);
  const auto height = static_cast<size_t>(size.height);
  std::array<Pixel, tile_texels> tile{};
  const std::byte* block = blocks.data();
  for (size_t top = 0; top < height; top += 4) {
    for (size_t left = 0; left < width; left += 4, block += BlockBytes) {
      const bool repeats = left != 0 && std::memcmp(block, block - BlockBytes, BlockBytes) == 0;
      if (!repeats) decode(std::span<const std::byte, BlockBytes>(block, BlockBytes), tile);
      for (size_t y = 0; y < std::min<size_t>(4, height - top); ++y) {
        Pixel* row = &pixels[(top + y) * width + left];
        if (left + 4 <= width) {
          std::memcpy(row, &tile[4 * y], 4 * sizeof(Pixel));
        } else {
          std::copy_n(&tile[4 * y], width - left, row);
        }
      }
    }
  }
}

}  // namespace

void require_texel_format(PageFormat format) {
  if (is_astc(format)) require_astc();
}

std::vector<std::byte> encode_texels(std::span<const Pixel> pixels, Size size,
                                     const TexelEncoding& encoding) {
  const atlasbin::FormatLayout& layout = layout_of(encoding.format);
  const auto cut = layout.block_side == 4   ? cut_distinct_tiles<4>
                   : layout.block_side == 6 ? cut_distinct_tiles<6>
                                            : cut_distinct_tiles<8>;
  const DistinctTiles tiles = cut(pixels, size);
  const auto block_bytes = static_cast<size_t>(layout.block_bytes);
  const size_t tile_area = Size{layout.block_side, layout.block_side}.area();
  std::vector<std::byte> distinct(tiles.pixels.size() / tile_area * block_bytes);
  if (is_astc(encoding.format)) {
    encode_astc(tiles.pixels, encoding, distinct);
  } else if (encoding.format == PageFormat::bc7) {
    encode_bc7(tiles.pixels, encoding, distinct);
  } else {
    encode_bc1_or_bc3(tiles.pixels, encoding, distinct);
  }

  std::vector<std::byte> blocks(tiles.numbers.size() * block_bytes);
  for (size_t i = 0; i < tiles.numbers.size(); ++i) {
    std::memcpy(&blocks[i * block_bytes], &distinct[tiles.numbers[i] * block_bytes], block_bytes);
  }
  return blocks;
}

void decode_texels(std::span<const std::byte> blocks, Size size, PageFormat format,
                   std::span<Pixel> pixels) {
  if (is_astc(format)) {
    decode_astc(blocks, size, format, pixels);
  } else if (format == PageFormat::bc1) {
    decode_tiles<8>(blocks, size, pixels, decode_bc1);
  } else {
    decode_tiles<16>(blocks, size, pixels, format == PageFormat::bc3 ? decode_bc3 : decode_bc7);
  }
}

}  // namespace baker
