// tests/gpu compares the decoders with a driver's.
#include "texels/texels.hpp"

#include <cmath>
#include <set>

#include "format.hpp"
#include "support/project.hpp"

namespace texels_test {

using namespace support;
using baker::Channels;
using baker::Compression;
using baker::PageFormat;
using baker::TexelEncoding;

constexpr std::array efforts{Compression::fast, Compression::standard, Compression::best};
constexpr std::array kinds_of_channels{Channels::straight, Channels::premultiplied, Channels::data};
constexpr std::array astc_formats{PageFormat::astc4x4, PageFormat::astc6x6, PageFormat::astc8x8};
constexpr std::array formats{PageFormat::bc1,     PageFormat::bc3,     PageFormat::bc7,
                             PageFormat::astc4x4, PageFormat::astc6x6, PageFormat::astc8x8};

std::vector<std::byte> encoded(const Picture& picture, const TexelEncoding& encoding) {
  return baker::encode_texels(picture.pixels, {picture.width, picture.height}, encoding);
}

Picture through(const Picture& picture, const TexelEncoding& encoding) {
  Picture result(picture.width, picture.height);
  baker::decode_texels(encoded(picture, encoding), {picture.width, picture.height}, encoding.format,
                       result.pixels);
  return result;
}

/// Squares of 4 that each mix a few colours and alphas, with more or less noise on the colours.
Picture awkward_tiles(int width, int height, uint32_t seed) {
  Random random(seed);
  Picture picture(width, height);
  for (int top = 0; top < height; top += 4) {
    for (int left = 0; left < width; left += 4) {
      std::array<uint32_t, 4> colours{};
      const bool is_opaque = random.from(0, 2) == 0;
      for (uint32_t& colour : colours) {
        const std::array<uint32_t, 6> alphas{0, 255, 255, 1, 254, random.word() % 256};
        colour = random.word() >> 8 | (is_opaque ? 255 : alphas.at(random.word() % 6)) << 24;
        if (!is_opaque && random.from(0, 5) == 0) colour = 0;
      }
      const uint32_t count = random.word() % 4 + 1;
      const uint32_t noise = 0x010101 * ((1U << random.word() % 6) - 1);
      for (int i = 0; i < 16; ++i) {
        const uint32_t colour =
            colours.at((seed % 2 == 0 ? random.word() : static_cast<uint32_t>(i) / 5) % count);
        picture.at(left + i % 4, top + i / 4) = colour == 0 ? 0 : colour ^ (random.word() & noise);
      }
    }
  }
  return picture;
}

Picture smooth(int width, int height) {
  Picture picture(width, height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const auto ramp = [](int value) {
        return static_cast<uint32_t>(std::abs(value % 510 - 255));
      };
      picture.at(x, y) = rgba(ramp(3 * x + y), ramp(2 * x + 2 * y + 90), ramp(x + 200));
    }
  }
  return picture;
}

/// Of colour alone, over the pixels that `original` shows.
double psnr(const Picture& original, const Picture& result) {
  double squares = 0;
  double count = 0;
  for (size_t i = 0; i < original.pixels.size(); ++i) {
    for (int c = 0; c < 3 && channel(original.pixels[i], 3) != 0; ++c, ++count) {
      squares += std::pow(1.0 * channel(original.pixels[i], c) - channel(result.pixels[i], c), 2);
    }
  }
  return 10 * std::log10(255 * 255 * count / squares);
}

BOOST_AUTO_TEST_SUITE(texels)

BOOST_AUTO_TEST_CASE(bc_keeps_alpha_0_and_255_and_premultiplied_zeros) {
  for (const PageFormat format : {PageFormat::bc3, PageFormat::bc7}) {
    for (const Channels channels : kinds_of_channels) {
      for (const Compression effort : efforts) {
        const Picture picture = awkward_tiles(96, 96, static_cast<uint32_t>(effort));
        const Picture result = through(picture, {format, channels, effort});
        size_t changed = 0;
        for (size_t i = 0; i < picture.pixels.size(); ++i) {
          const uint32_t alpha = channel(picture.pixels[i], 3);
          if ((alpha == 0 || alpha == 255) && channel(result.pixels[i], 3) != alpha) ++changed;
          if (channels == Channels::premultiplied && picture.pixels[i] == 0 &&
              result.pixels[i] != 0)
            ++changed;
        }
        BOOST_TEST(changed == 0U, layout_of(format).name << " changed " << changed);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(bc1_is_opaque_everywhere) {
  for (const Channels channels : kinds_of_channels) {
    const Picture result = through(awkward_tiles(128, 128, 2), {PageFormat::bc1, channels});
    BOOST_TEST(channel(std::ranges::min(result.pixels), 3) == 255U);
  }
}

BOOST_AUTO_TEST_CASE(astc_keeps_alpha_in_blocks_that_are_all_clear_or_all_opaque) {
  for (const PageFormat format : astc_formats) {
    Picture picture = noise(48, 48);
    for (uint32_t& pixel : std::span(picture.pixels).first(48 * 24)) pixel &= 0xFFFFFF;
    for (const Channels channels : kinds_of_channels) {
      const Picture result = through(picture, {format, channels});
      BOOST_TEST(std::ranges::equal(picture.pixels, result.pixels,
                                    [](uint32_t a, uint32_t b) { return a >> 24 == b >> 24; }));
    }
  }
}

BOOST_AUTO_TEST_CASE(bc7_and_astc_hold_any_one_colour_exactly) {
  Picture picture(4 * 256, 4);
  for (uint32_t value = 0; value < 256; ++value) {
    picture.fill(4 * static_cast<int>(value), 0, 4, 4,
                 rgba(value, 255 - value, value * 7 % 256, value * 3 % 256));
  }
  BOOST_TEST(through(picture, {PageFormat::bc7}) == picture);
  BOOST_TEST(through(picture, {PageFormat::astc4x4}) == picture);
}

BOOST_AUTO_TEST_CASE(gradients_come_close_at_any_size) {
  for (const PageFormat format : formats) {
    const double least = format == PageFormat::bc7 || format == PageFormat::astc4x4 ? 45 : 38;
    for (const auto& [width, height] : {std::pair(48, 24), {37, 11}, {1, 1}, {2, 9}}) {
      BOOST_TEST_INFO_SCOPE(layout_of(format).name << ", " << width << " by " << height);
      const Picture picture = smooth(width, height);
      BOOST_TEST(encoded(picture, {format}).size() == layout_of(format).bytes(width, height));
      BOOST_TEST(psnr(picture, through(picture, {format})) > least);
    }
  }
}

BOOST_AUTO_TEST_CASE(more_effort_gives_bc7_less_error_and_uses_every_mode) {
  const Picture picture = awkward_tiles(96, 96, 1);
  double last = 0;
  for (const Compression effort : efforts) {
    const double quality =
        psnr(picture, through(picture, {PageFormat::bc7, Channels::data, effort}));
    BOOST_TEST(quality > std::exchange(last, quality));
  }
  std::set<int> modes;
  const std::vector<std::byte> blocks = encoded(picture, {PageFormat::bc7});
  for (size_t at = 0; at < blocks.size(); at += 16) {
    modes.insert(std::countr_zero(static_cast<uint8_t>(blocks[at])));
  }
  BOOST_TEST(modes == (std::set{0, 1, 2, 3, 4, 5, 6, 7}), boost::test_tools::per_element());
}

BOOST_AUTO_TEST_CASE(hidden_colour_survives_but_gives_way_to_what_shows) {
  for (const PageFormat format : {PageFormat::bc3, PageFormat::bc7, PageFormat::astc4x4}) {
    BOOST_TEST_INFO_SCOPE(layout_of(format).name);
    const Picture colours = smooth(32, 32);
    Picture bled = colours;
    Picture black_behind = colours;
    for (int y = 0; y < 32; ++y) {
      for (int x = y; x < 32; ++x) {
        bled.at(x, y) &= 0xFFFFFF;
        black_behind.at(x, y) = 0;
      }
    }
    BOOST_TEST(psnr(colours, through(bled, {format})) > 38);
    BOOST_TEST(psnr(black_behind, through(black_behind, {format})) > 38);
  }
}

BOOST_AUTO_TEST_CASE(a_block_depends_on_its_own_pixels_alone) {
  for (const PageFormat format : formats) {
    const int side = layout_of(format).block_side;
    const Picture sprite = awkward_tiles(24, 24, 3);
    const Picture alone = through(sprite, {format});
    const Picture among = through(awkward_tiles(72, 48, 4).paste(sprite, 3 * side, side), {format});
    BOOST_TEST(among.crop(3 * side, side, 24, 24) == alone, layout_of(format).name);
  }
}

/// The checksum was recorded to catch a compiler or a processor that rounds in its own way. Any
/// change to the encoder changes it too.
BOOST_AUTO_TEST_CASE(bc7_gives_the_same_bytes_with_every_vector_size_and_compiler) {
  const Picture tiles = awkward_tiles(4, 4 * 700, 1);
  for (const size_t vector_size : {16U, 32U, 64U}) {
    std::vector<std::byte> blocks;
    for (size_t i = 0; i < 3; ++i) {
      const auto some =
          encoded(tiles, {PageFormat::bc7, kinds_of_channels.at(i), efforts.at(i), vector_size});
      blocks.insert(blocks.end(), some.begin(), some.end());
    }
    BOOST_TEST(atlasbin::format::checksum(blocks) == 15999995308097367541U);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace texels_test
