#include <cstdio>

// It needs <cstdio> first.
#include <jpeglib.h>

#include "baker/image/decoding.hpp"

namespace jpeg_test {

using namespace support;
using namespace support::decoding;

/// `luma_across` is how many brightness samples there are for each colour sample. For CMYK and
/// YCCK, the four channels of `picture` are the samples of the inks.
std::string jpeg_file(Picture picture, int luma_across, J_COLOR_SPACE space = JCS_YCbCr) {
  jpeg_compress_struct info{};
  jpeg_error_mgr errors{};
  info.err = jpeg_std_error(&errors);
  jpeg_create_compress(&info);
  unsigned char* bytes = nullptr;
  unsigned long size = 0;
  jpeg_mem_dest(&info, &bytes, &size);
  info.image_width = static_cast<JDIMENSION>(picture.width);
  info.image_height = static_cast<JDIMENSION>(picture.height);
  info.input_components = 4;
  info.in_color_space = space == JCS_YCbCr ? JCS_EXT_RGBA : JCS_CMYK;
  jpeg_set_defaults(&info);
  jpeg_set_colorspace(&info, space);
  jpeg_set_quality(&info, 100, TRUE);
  info.comp_info[0].h_samp_factor = luma_across;
  info.comp_info[0].v_samp_factor = 1;
  jpeg_start_compress(&info, TRUE);
  for (int y = 0; y < picture.height; ++y) {
    auto* row = reinterpret_cast<JSAMPROW>(&picture.at(0, y));
    jpeg_write_scanlines(&info, &row, 1);
  }
  jpeg_finish_compress(&info);
  jpeg_destroy_compress(&info);
  std::string file(bytes, bytes + size);
  std::free(bytes);
  return file;
}

void check_close(const Picture& result, const Picture& picture) {
  for (size_t i = 0; i < picture.pixels.size() * 4; ++i) {
    const auto value = [&](const Picture& of) {
      return static_cast<int>(channel(of.pixels[i / 4], static_cast<int>(i % 4)));
    };
    BOOST_TEST(std::abs(value(result) - value(picture)) <= 2);
  }
}

BOOST_FIXTURE_TEST_SUITE(jpeg, Project)

BOOST_AUTO_TEST_CASE(jpeg_decodes_closely_and_only_when_whole) {
  const Picture picture = Picture(16, 16, rgba(200, 100, 50)).fill(0, 0, 16, 8, rgba(10, 20, 220));
  const std::string jpeg = jpeg_file(picture, 1);
  const Picture result = baked(jpeg);
  check_close(result, picture);
  BOOST_TEST(baked(jpeg_file(picture, 3)) == result);
  BOOST_TEST(baked(std::string(jpeg).insert(jpeg.find("\xFF\xDB"), 2, '\0')) == result);
  check_every_truncation_is_refused(jpeg);
}

BOOST_AUTO_TEST_CASE(inks_become_rgb) {
  // As Adobe's programs store them, 255 is no ink.
  const Picture inks(16, 16, rgba(255, 100, 0, 153));
  for (const J_COLOR_SPACE space : {JCS_CMYK, JCS_YCCK}) {
    check_close(baked(jpeg_file(inks, 1, space)), Picture(16, 16, rgba(153, 60, 0)));
  }
}

BOOST_AUTO_TEST_CASE(zeros_in_the_scan_header_change_nothing) {
  const std::string jpeg = jpeg_file(noise(16, 16), 1);
  const size_t last_coefficient = jpeg.find("\xFF\xDA") + 12;
  BOOST_TEST_REQUIRE(jpeg[last_coefficient] == 63);
  BOOST_TEST(baked(std::string(jpeg).replace(last_coefficient, 1, 1, '\0')) == baked(jpeg));
}

BOOST_AUTO_TEST_CASE(stray_data_is_a_warning_unless_it_is_padding) {
  const std::string jpeg = jpeg_file(noise(16, 16), 1);
  const size_t scan = jpeg.find("\xFF\xDA") + 14;
  const size_t end = jpeg.size() - 2;
  for (const char padding : {'\0', '\xFF'}) {
    BOOST_TEST(baked(std::string(jpeg).insert(end, 40, padding)) == baked(jpeg));
  }
  // Another picture's scan comes first, and so is the one that is decoded.
  const std::string other = jpeg_file(noise(16, 16, 2), 1);
  const std::string stray = other.substr(scan, other.size() - 2 - scan);
  BOOST_TEST(contains(warnings_about(std::string(jpeg).insert(scan, stray)),
                      "a.png: warning: the JPEG has stray data"));
}

/// With an orientation as the second of two EXIF entries, behind 5 kB of comment.
std::string with_orientation(std::string jpeg, char orientation, bool is_big_endian) {
  std::string tiff = is_big_endian ? "MM" : "II";
  const auto add = [&](uint32_t value, int bytes) {
    put(tiff, value, bytes);
    if (is_big_endian) std::reverse(tiff.end() - bytes, tiff.end());
  };
  add(42, 2);
  add(8, 4);
  add(2, 2);
  for (const auto& [tag, value] : {std::pair{0x103U, '\6'}, {0x112U, orientation}}) {
    add(tag, 2);
    add(3, 2);
    add(1, 4);
    add(static_cast<uint32_t>(value), 2);
    add(0, 2);
  }
  using namespace std::string_literals;
  return jpeg.insert(2, "\xFF\xFE\x14\2" + std::string(0x1400, ' ') + "\xFF\xE1\0"s +
                            static_cast<char>(tiff.size() + 8) + "Exif\0\0"s + tiff);
}

BOOST_AUTO_TEST_CASE(a_turned_image_cannot_stay_its_original_file) {
  write("a.jpg", with_orientation(jpeg_file(noise(8, 8), 1), 3, false));
  BOOST_TEST(contains(errors_of({"a.jpg", "--format", "original"}), "turned by its EXIF data"));
}

BOOST_AUTO_TEST_CASE(exif_turns_an_image_upright_but_not_a_described_sheet) {
  const std::string plain = jpeg_file(noise(70, 3), 1);
  const Picture stored = baked(plain);
  // EXIF names the side of the upright image on which the first row lies, and then the first
  // column.
  const std::array<std::string_view, 10> sides{"TL", "TL", "TR", "BR", "BL",
                                               "LT", "RT", "RB", "LB", "TL"};
  for (size_t value = 0; value < sides.size(); ++value) {
    const char row = sides[value][0];
    const char column = sides[value][1];
    const bool is_sideways = row == 'L' || row == 'R';
    Picture upright = is_sideways ? Picture(3, 70) : Picture(70, 3);
    for (int i = 0; i < 70 * 3; ++i) {
      const int along = column == 'L' || column == 'T' ? i % 70 : 69 - i % 70;
      const int across = row == 'L' || row == 'T' ? i / 70 : 2 - i / 70;
      (is_sideways ? upright.at(across, along) : upright.at(along, across)) =
          stored.at(i % 70, i / 70);
    }
    BOOST_TEST(baked(with_orientation(plain, static_cast<char>(value), value % 2 == 0)) == stored);
    BOOST_TEST(as_picture(baker::read_image("a.png", baker::Orientation::upright).image) ==
               upright);
    BOOST_TEST(baker::probe_image("a.png", baker::Orientation::upright).size.width ==
               upright.width);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace jpeg_test
