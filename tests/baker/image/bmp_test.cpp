#include "baker/image/decoding.hpp"

namespace bmp_test {

using namespace support;
using namespace support::decoding;

struct BmpLayout {
  int bits = 24;
  bool top_down = false;
  uint32_t compression = 0;
  std::string header_tail;
  std::string tables;
};

std::string bmp_around(const std::string& pixels, int w, int h, const BmpLayout& layout) {
  const size_t offset = 54 + layout.header_tail.size() + layout.tables.size();
  std::string file = "BM";
  for (const auto& [value, size] :
       std::vector<std::pair<int64_t, int>>{{offset + pixels.size(), 4},
                                            {0, 4},
                                            {offset, 4},
                                            {40 + layout.header_tail.size(), 4},
                                            {w, 4},
                                            {layout.top_down ? -h : h, 4},
                                            {1, 2},
                                            {layout.bits, 2},
                                            {layout.compression, 4},
                                            {0, 12},
                                            {layout.bits <= 8 ? layout.tables.size() / 4 : 0, 4},
                                            {0, 4}}) {
    put(file, static_cast<uint64_t>(value), size);
  }
  return file + layout.header_tail + layout.tables + pixels;
}

std::string bmp_file(const Picture& values, const BmpLayout& layout) {
  std::string pixels;
  for (int row = 0; row < values.height; ++row) {
    for (int x = 0; x < values.width; ++x) {
      const uint32_t value = values.at(x, layout.top_down ? row : values.height - 1 - row);
      const int used = x * layout.bits % 8;
      if (used == 0) put(pixels, layout.bits >= 8 ? value : 0, (layout.bits + 7) / 8);
      if (layout.bits < 8) {
        pixels.back() = static_cast<char>(static_cast<uint32_t>(pixels.back()) |
                                          value << (8 - layout.bits - used));
      }
    }
    pixels.resize((pixels.size() + 3) / 4 * 4);
  }
  return bmp_around(pixels, values.width, values.height, layout);
}

std::string words(std::initializer_list<uint32_t> values) {
  std::string bytes;
  for (const uint32_t value : values) put(bytes, value, 4);
  return bytes;
}

BOOST_FIXTURE_TEST_SUITE(bmp, Project)

BOOST_AUTO_TEST_CASE(bmp_of_every_depth_either_way_up) {
  const Picture solid = noise(width, height);
  Picture clear = solid;
  clear.at(1, 1) = rgba(1, 2, 3, 4);
  for (const bool top_down : {false, true}) {
    for (const int bits : {1, 4, 8}) {
      const Indexed image(1U << bits);
      BOOST_TEST(baked(bmp_file(image.indices, {bits, top_down, 0, "",
                                                bgr_palette(1U << bits, 4)})) == image.picture);
    }
    BOOST_TEST(baked(bmp_file(mapped(solid, bgra), {24, top_down, 0, "", ""})) == solid);
    BOOST_TEST(baked(bmp_file(mapped(clear, bgra), {32, top_down, 0, "", ""})) == clear);
    const Picture unused_alpha =
        mapped(solid, [](uint32_t pixel) { return bgra(pixel) & 0xFFFFFF; });
    BOOST_TEST(baked(bmp_file(unused_alpha, {32, top_down, 0, "", ""})) == solid);
  }
}

BOOST_AUTO_TEST_CASE(bmp_with_channel_masks) {
  const Picture picture = Picture(width, height, rgba(1, 2, 3, 4)).paste(noise(4, 4), 1, 1);
  const std::string masks = words({0xFF, 0xFF00, 0xFF0000, 0xFF000000});
  for (const size_t header_size : {56U, 108U, 124U}) {
    BOOST_TEST(baked(bmp_file(picture, {32, false, 3, masks + std::string(header_size - 56, '\0'),
                                        ""})) == picture);
  }
  BOOST_TEST(
      baked(bmp_file(Picture(1, 1, 0xF81F), {16, false, 3, "", words({0xF800, 0x07E0, 0x1F})}))
          .at(0, 0) == magenta);
  BOOST_TEST(baked(bmp_file(Picture(1, 1, 0x03E0), {16, false, 0, "", ""})).at(0, 0) == green);
}

BOOST_AUTO_TEST_CASE(bmp_with_run_lengths) {
  const auto colours = [](Picture indices) { return mapped(std::move(indices), palette_colour); };
  // The lower row is a run of three; the upper one is three single pixels.
  Picture expected(3, 2, 2);
  expected.at(0, 0) = 1;
  expected.at(2, 0) = 0;
  const std::string eight{3, 2, 0, 0, 0, 3, 1, 2, 0, 0, 0, 1};
  BOOST_TEST(baked(bmp_around(eight, 3, 2, {8, false, 1, "", bgr_palette(3, 4)})) ==
             colours(expected));
  const std::string four{3, 0x22, 0, 0, 0, 3, 0x12, 0, 0, 1};
  BOOST_TEST(baked(bmp_around(four, 3, 2, {4, false, 2, "", bgr_palette(3, 4)})) ==
             colours(expected));
  check_every_truncation_is_refused(bmp_around(eight, 3, 2, {8, false, 1, "", bgr_palette(3, 4)}));
}

BOOST_AUTO_TEST_CASE(an_alpha_mask_of_zero_means_opaque) {
  const Picture values(1, 1, 0x40010203);
  for (const uint32_t compression : {0U, 3U}) {
    for (const size_t header_size : {56U, 108U, 124U}) {
      const auto pixel_with = [&](uint32_t alpha_mask) {
        const std::string tail =
            words({0xFF0000, 0xFF00, 0xFF, alpha_mask}) + std::string(header_size - 56, '\0');
        return baked(bmp_file(values, {32, false, compression, tail, ""})).at(0, 0);
      };
      BOOST_TEST(pixel_with(0) == rgba(1, 2, 3));
      BOOST_TEST(pixel_with(0xFF000000) == rgba(1, 2, 3, 0x40));
    }
  }
}

BOOST_AUTO_TEST_CASE(damaged_bmps_are_refused) {
  check_every_truncation_is_refused(bmp_file(noise(3, 3), {}));
  BOOST_TEST(contains(refusal_of(bmp_file(Picture(2, 2, 5), {8, false, 0, "", bgr_palette(5, 4)})),
                      "outside its palette"));
}

BOOST_AUTO_TEST_CASE(keys_match) { check_key_erases_magenta(bmp_file(Picture(2, 2, magenta), {})); }

BOOST_AUTO_TEST_SUITE_END()

}  // namespace bmp_test
