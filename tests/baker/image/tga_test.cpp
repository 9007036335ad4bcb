#include "baker/image/decoding.hpp"

namespace tga_test {

using namespace support;
using namespace support::decoding;

/// Run-length files alternate single raw pixels with runs that may cross rows.
std::string tga_file(const Picture& values, uint32_t type, int bits, uint32_t descriptor,
                     const std::string& palette = "") {
  std::string file{2, static_cast<char>(!palette.empty()), static_cast<char>(type), 0, 0};
  put(file, palette.size() / 3, 2);
  put(file, palette.empty() ? 0 : 24, 5);
  put(file, static_cast<uint32_t>(values.width | values.height << 16), 4);
  put(file, static_cast<uint32_t>(bits) | descriptor << 8, 2);
  file += "id" + palette;
  const auto value_at = [&](int i) {
    const int x = i % values.width;
    const int y = i / values.width;
    return values.at((descriptor & 16) != 0 ? values.width - 1 - x : x,
                     (descriptor & 32) != 0 ? y : values.height - 1 - y);
  };
  for (int i = 0, count = values.width * values.height; i < count;) {
    int run = 1;
    while (type > 8 && i + run < count && value_at(i + run) == value_at(i)) ++run;
    if (type > 8) put(file, run > 1 ? static_cast<uint32_t>(127 + run) : 0, 1);
    put(file, value_at(i), bits / 8);
    i += run;
  }
  return file;
}

std::string with_footer(std::string file, size_t extension_offset) {
  put(file, extension_offset, 8);
  return file + "TRUEVISION-XFILE." + '\0';
}

/// A 32-bit TGA 2.0 file with an extension area.
std::string with_attributes(const Picture& picture, char type, uint32_t alpha_bits = 8) {
  std::string file = tga_file(mapped(picture, bgra), 2, 32, alpha_bits);
  const size_t offset = file.size();
  put(file, 495, 494);
  return with_footer(file + type, offset);
}

BOOST_FIXTURE_TEST_SUITE(tga, Project)

BOOST_AUTO_TEST_CASE(tga_of_every_kind_and_origin) {
  const Picture solid = noise(width, height).fill(0, 2, width, 3, magenta);
  const Picture clear = Picture(solid).fill(1, 6, 2, 2, rgba(1, 2, 3, 4));
  const Indexed image(5);
  const Picture grey =
      mapped(image.indices, [](uint32_t level) { return rgba(level, level, level); });
  const Picture unused_alpha = mapped(solid, [](uint32_t pixel) { return bgra(pixel) & 0xFFFFFF; });
  for (const uint32_t origin : {0U, 16U, 32U, 48U}) {
    for (const uint32_t run_length : {0U, 8U}) {
      BOOST_TEST(baked(tga_file(mapped(solid, bgra), 2 + run_length, 24, origin)) == solid);
      BOOST_TEST(baked(tga_file(mapped(clear, bgra), 2 + run_length, 32, origin + 8)) == clear);
      BOOST_TEST(baked(tga_file(unused_alpha, 2 + run_length, 32, origin)) == solid);
      BOOST_TEST(baked(tga_file(image.indices, 3 + run_length, 8, origin)) == grey);
      BOOST_TEST(baked(tga_file(image.indices, 1 + run_length, 8, origin, bgr_palette(5, 3))) ==
                 image.picture);
    }
  }
  BOOST_TEST(baked(tga_file(Picture(1, 1, 0x7C1F), 2, 16, 0)).at(0, 0) == magenta);
}

BOOST_AUTO_TEST_CASE(the_attributes_type_says_whether_there_is_alpha) {
  for (const uint32_t opacity : {0U, 9U}) {
    const Picture picture(2, 2, rgba(1, 2, 3, opacity));
    for (const uint32_t alpha_bits : {0U, 8U}) {
      for (char type = 0; type <= 2; ++type) {
        BOOST_TEST(baked(with_attributes(picture, type, alpha_bits)).at(0, 0) == rgba(1, 2, 3));
      }
      BOOST_TEST(baked(with_attributes(picture, 3, alpha_bits)) == picture);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_footer_that_leads_nowhere_changes_nothing) {
  const Picture picture(2, 2, rgba(1, 2, 3, 9));
  for (const size_t offset : {0U, 20U, 0xFFFFFFFFU}) {
    BOOST_TEST(baked(with_footer(tga_file(mapped(picture, bgra), 2, 32, 8), offset)) == picture);
  }
  BOOST_TEST(baked(with_attributes(picture, 5)) == picture);
}

BOOST_AUTO_TEST_CASE(premultiplied_colour_is_never_multiplied_twice) {
  // The second pixel adds light, which straight alpha cannot express.
  Picture stored(2, 1, rgba(51, 20, 0, 51));
  stored.at(1, 0) = rgba(200, 10, 0, 85);
  const std::string file = with_attributes(stored, 4);
  BOOST_TEST(baked(file, {"--premultiply"}) == stored);
  BOOST_TEST(baked(file).pixels == (std::vector{rgba(255, 100, 0, 51), rgba(255, 30, 0, 85)}));

  write("a.atlas", "1\n1\nall:0,0,2,1\n");
  BOOST_TEST(picture_of(bake({"a.atlas", "--premultiply", "--repack"}), "all") == stored);
}

BOOST_AUTO_TEST_CASE(damaged_tgas_are_refused) {
  check_every_truncation_is_refused(tga_file(noise(3, 3), 2, 24, 0));
  check_every_truncation_is_refused(tga_file(noise(3, 3).fill(0, 0, 3, 2, red), 10, 32, 8));
  BOOST_TEST(contains(refusal_of(tga_file(Picture(2, 2, 5), 1, 8, 0, bgr_palette(5, 3))),
                      "outside its palette"));
}

BOOST_AUTO_TEST_CASE(keys_match_the_straight_colour) {
  check_key_erases_magenta(tga_file(Picture(2, 2, magenta), 10, 24, 0));

  Picture stored(2, 2, rgba(51, 0, 51, 51));
  stored.at(0, 0) = rgba(7, 20, 33, 51);
  write("a.png", with_attributes(stored, 4));
  BOOST_TEST(page_of(bake({"s.xml", "--premultiply"}), 0) ==
             Picture(2, 2).fill(0, 0, 1, 1, stored.at(0, 0)));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace tga_test
