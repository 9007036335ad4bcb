#include <algorithm>
#include <array>

#include "baker/image/decoding.hpp"

namespace png_test {

using namespace support;
using namespace support::decoding;

std::string with_bad_checksum(std::string chunk) {
  chunk.back() ^= 1;
  return chunk;
}

/// One pixel, of the palette's second colour.
std::string palette_png(const std::string& before_palette, const std::string& after_palette) {
  const std::string palette = png_chunk("PLTE", "\1\2\3\4\5\6");
  return png_file(1, 1, {1}, {3, 8, false, before_palette + palette + after_palette});
}

BOOST_FIXTURE_TEST_SUITE(png, Project)

BOOST_AUTO_TEST_CASE(png_of_every_colour_type_and_depth) {
  const std::vector<std::pair<int, int>> kinds{{0, 1},  {0, 2}, {0, 4},  {0, 8}, {0, 16}, {2, 8},
                                               {2, 16}, {4, 8}, {4, 16}, {6, 8}, {6, 16}};
  Random random(1);
  for (const auto& [type, depth] : kinds) {
    const uint32_t top = (1U << depth) - 1;
    std::vector<uint32_t> samples;
    const auto next = [&, bits = depth] {
      samples.push_back(random.word() & top);
      return bits == 16 ? samples.back() >> 8 : samples.back() * 255 / top;
    };
    Picture twin(width, height);
    for (uint32_t& pixel : twin.pixels) {
      const uint32_t first = next();
      const std::array rest =
          (type & 2) != 0 ? std::array{next(), next()} : std::array{first, first};
      pixel = rgba(first, rest[0], rest[1], (type & 4) != 0 ? next() : 255);
    }
    for (const bool interlaced : {false, true}) {
      BOOST_TEST(baked(png_file(width, height, samples, {type, depth, interlaced, ""})) == twin);
    }
  }
}

BOOST_AUTO_TEST_CASE(png_palettes_with_transparency) {
  for (const int depth : {1, 2, 4, 8}) {
    const uint32_t colours = depth == 8 ? 200 : 1U << depth;
    Indexed image(colours);
    std::string palette;
    for (uint32_t i = 0; i < colours; ++i) put(palette, palette_colour(i), 3);
    std::replace(image.picture.pixels.begin(), image.picture.pixels.end(), palette_colour(0),
                 rgba(0, 255, 0, 9));
    const std::string chunks = png_chunk("PLTE", palette) + png_chunk("tRNS", "\x09");
    BOOST_TEST(baked(png_file(width, height, image.indices.pixels,
                              {3, depth, depth == 2, chunks})) == image.picture);
  }
}

BOOST_AUTO_TEST_CASE(png_transparent_colours_match_at_full_depth) {
  const Picture grey =
      baked(png_file(2, 1, {0x1234, 0x1235}, {0, 16, false, png_chunk("tRNS", "\x12\x34")}));
  BOOST_TEST(grey.pixels == (std::vector{rgba(18, 18, 18, 0), rgba(18, 18, 18)}));
  const Picture colour = baked(
      png_file(2, 1, {1, 2, 3, 3, 2, 1}, {2, 8, false, png_chunk("tRNS", {"\0\1\0\2\0\3", 6})}));
  BOOST_TEST(colour.pixels == (std::vector{rgba(1, 2, 3, 0), rgba(3, 2, 1)}));
}

BOOST_AUTO_TEST_CASE(png_metadata_and_trailing_bytes_change_nothing) {
  const std::string chunks = png_chunk("gAMA", {"\0\0\x20\0", 4}) + png_chunk("iCCP", "broken");
  BOOST_TEST(baked(png_file(1, 1, {10, 20, 30, 40}, {6, 8, false, chunks}) + "tail").at(0, 0) ==
             rgba(10, 20, 30, 40));
}

BOOST_AUTO_TEST_CASE(damaged_pngs_are_refused) {
  const std::string good = png_file(noise(3, 3));
  check_every_truncation_is_refused(good);
  for (size_t at = 0; at < good.size(); ++at) {
    std::string flipped = good;
    flipped[at] ^= 4;
    BOOST_TEST(contains(refusal_of(flipped), "a.png: the "));
  }
  BOOST_TEST(contains(refusal_of(png_file(1, 2, {7}, {0, 8, false, ""})), "the PNG is damaged"));
}

BOOST_AUTO_TEST_CASE(a_pixel_outside_the_palette_is_black_with_a_warning) {
  BOOST_TEST(
      contains(warnings_about(png_file(2, 1, {0, 1}, {3, 8, false, png_chunk("PLTE", "rgb")})),
               "a.png: warning: some of the PNG's pixels lie outside its palette"));
  BOOST_TEST(page_of(open("out.atlasbin"), 0) ==
             Picture(2, 1, rgba(0, 0, 0)).fill(0, 0, 1, 1, rgba('r', 'g', 'b')));
}

BOOST_AUTO_TEST_CASE(transparency_that_has_no_use_is_ignored) {
  const std::string colour = png_chunk("tRNS", {"\0\1\0\2\0\3", 6});
  BOOST_TEST(baked(png_file(1, 1, {1, 2, 3, 4}, {6, 8, false, colour})).at(0, 0) ==
             rgba(1, 2, 3, 4));
  BOOST_TEST(baked(png_file(1, 1, {1, 4}, {4, 8, false, colour})).at(0, 0) == rgba(1, 1, 1, 4));
  BOOST_TEST(baked(png_file(1, 1, {1}, {0, 8, false, colour})).at(0, 0) == rgba(1, 1, 1, 0));

  const std::string alphas = png_chunk("tRNS", "\7\10\11\12");
  BOOST_TEST(baked(palette_png("", alphas)).at(0, 0) == rgba(4, 5, 6, 8));
  BOOST_TEST(baked(palette_png(alphas, "")).at(0, 0) == rgba(4, 5, 6, 8));
  BOOST_TEST(contains(refusal_of(png_file(1, 1, {1, 2, 3}, {2, 8, false, alphas})), "cut short"));
}

BOOST_AUTO_TEST_CASE(spare_rows_are_dropped_but_still_checked) {
  const std::string file = png_file(2, 1, {1, 2, 3, 4}, {0, 8, false, ""});
  BOOST_TEST(baked(file).pixels == (std::vector{rgba(1, 1, 1), rgba(2, 2, 2)}));

  // The last byte of IDAT belongs to the checksum of the inflated rows.
  const size_t start = file.find("IDAT") + 4;
  const std::string rows = with_bad_checksum(file.substr(start, file.find("IEND") - 8 - start));
  BOOST_TEST(contains(
      refusal_of(file.substr(0, start - 8) + png_chunk("IDAT", rows) + png_chunk("IEND", "")),
      "do not inflate"));
}

BOOST_AUTO_TEST_CASE(damaged_metadata_is_a_warning) {
  const std::string file = palette_png(with_bad_checksum(png_chunk("tEXt", "note")), "");
  BOOST_TEST(contains(warnings_about(file), "a.png: warning: the PNG's tEXt chunk is damaged"));
  BOOST_TEST(page_of(open("out.atlasbin"), 0).at(0, 0) == rgba(4, 5, 6));
  BOOST_TEST(contains(errors_of({"a.atlas", "--strict"}), "a.png: error: "));
}

BOOST_AUTO_TEST_CASE(damaged_transparency_is_an_error) {
  const std::string good = png_chunk("tRNS", "\7\10");
  for (size_t at = 0; at < good.size(); ++at) {
    std::string flipped = good;
    flipped[at] ^= 4;
    BOOST_TEST(contains(refusal_of(palette_png("", flipped)), "the PNG is damaged"));
  }
}

BOOST_AUTO_TEST_CASE(an_animation_gives_its_first_image_and_a_warning) {
  std::string file = palette_png(png_chunk("acTL", {"\0\0\0\2\0\0\0\0", 8}), "");
  file.insert(file.find("IEND") - 4, png_chunk("fdAT", "the second frame"));
  BOOST_TEST(contains(warnings_about(file), "a.png: warning: the PNG is animated"));
  BOOST_TEST(page_of(open("out.atlasbin"), 0).at(0, 0) == rgba(4, 5, 6));
}

BOOST_AUTO_TEST_CASE(apples_variant_is_named) {
  const std::string file = palette_png("", "").insert(8, png_chunk("CgBI", {"\x50\0\x20\2", 4}));
  BOOST_TEST(contains(refusal_of(file), "Apple's CgBI"));
}

BOOST_AUTO_TEST_CASE(keys_match) {
  check_key_erases_magenta(
      png_file(2, 2, {0, 0, 0, 0}, {3, 1, false, png_chunk("PLTE", {"\xFF\0\xFF", 3})}));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace png_test
