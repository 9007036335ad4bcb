#include "baker/image/decoding.hpp"

namespace signatures_test {

using namespace support;
using namespace support::decoding;

BOOST_FIXTURE_TEST_SUITE(signatures, Project)

BOOST_AUTO_TEST_CASE(a_format_that_is_not_read_is_named) {
  using namespace std::string_literals;
  for (const auto& [start, format] : {std::pair{"8BPS\0\1"s, "Photoshop"},
                                      {"II\x2A\0"s, "TIFF"},
                                      {"MM\0\x2A"s, "TIFF"},
                                      {"DDS \x7C\0\0\0"s, "DDS"},
                                      {"\xABKTX 20\xBB", "KTX"},
                                      {"qoif", "QOI"},
                                      {"\0\1\0\0\xE0\xA5"s, "Aseprite"}}) {
    BOOST_TEST(contains(refusal_of(start + std::string(32, '\0')),
                        "is in "s + format + " format, not a PNG, BMP, TGA, JPEG, WebP or GIF"));
  }
}

BOOST_AUTO_TEST_CASE(other_files_are_not_taken_for_images) {
  for (const char* file : {"RIFF1234WAVEfmt ", "GIF", "Some words, and then some more"}) {
    BOOST_TEST(contains(refusal_of(file), "the file is not a PNG, BMP, TGA, JPEG, WebP or GIF"));
  }
  BOOST_TEST(
      contains(refusal_of("version https://git-lfs.github.com/spec/v1\n"), "run 'git lfs pull'"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace signatures_test
