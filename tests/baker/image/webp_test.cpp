#include <webp/encode.h>

#include "baker/image/animated.hpp"

namespace webp_test {

using namespace support;
using namespace support::decoding;

std::string webp_file(const Picture& picture, bool is_lossless = true) {
  const auto* pixels = reinterpret_cast<const uint8_t*>(picture.pixels.data());
  const int stride = 4 * picture.width;
  uint8_t* bytes = nullptr;
  const size_t size =
      is_lossless ? WebPEncodeLosslessRGBA(pixels, picture.width, picture.height, stride, &bytes)
                  : WebPEncodeRGBA(pixels, picture.width, picture.height, stride, 100, &bytes);
  std::string file(bytes, bytes + size);
  WebPFree(bytes);
  return file;
}

std::string riff_chunk(std::string type, const std::string& data) {
  put(type, data.size(), 4);
  return type + data;
}

/// `flags`: 1 it is cleared afterwards, 2 it replaces what lies under it. `x` must be even.
std::string webp_frame(const Picture& picture, int x, int milliseconds, int flags) {
  std::string data;
  for (const int value : {x / 2, 0, picture.width - 1, picture.height - 1, milliseconds}) {
    put(data, static_cast<uint32_t>(value), 3);
  }
  return riff_chunk("ANMF", data + static_cast<char>(flags) + webp_file(picture).substr(12));
}

/// On a canvas of 4 by 2, with a background colour that nothing should show.
std::string animated_webp(const std::string& frames, uint32_t loops) {
  std::string header;
  put(header, 0x12, 4);
  put(header, 3, 3);
  put(header, 1, 3);
  std::string animation;
  put(animation, magenta, 4);
  put(animation, loops, 2);
  return riff_chunk("RIFF",
                    "WEBP" + riff_chunk("VP8X", header) + riff_chunk("ANIM", animation) + frames);
}

BOOST_FIXTURE_TEST_SUITE(webp, Project)

BOOST_AUTO_TEST_CASE(a_still_image_is_a_sheet) {
  const Picture picture = noise(width, height).fill(1, 1, 2, 2, rgba(9, 8, 7, 100));
  BOOST_TEST(baked(webp_file(picture)) == picture);

  const uint32_t lossy = baked(webp_file(Picture(16, 16, rgba(200, 100, 50, 77)), false)).at(8, 8);
  BOOST_TEST(std::abs(static_cast<int>(channel(lossy, 0)) - 200) <= 3);
  BOOST_TEST(std::abs(static_cast<int>(channel(lossy, 2)) - 50) <= 3);
  BOOST_TEST(channel(lossy, 3) == 77U);
  const std::string file = webp_file(picture);
  check_every_truncation_is_refused(file.substr(0, file.size() - 4));
}

BOOST_AUTO_TEST_CASE(frames_are_composited) {
  const Picture holed = Picture(2, 2).fill(0, 0, 1, 1, blue);
  const std::string frames = webp_frame(Picture(4, 2, red), 0, 10, 0) +
                             webp_frame(holed, 2, 11, 1) + webp_frame(holed, 0, 5000, 2);
  const std::vector expected{Picture(4, 2, red), Picture(4, 2, red).fill(2, 0, 1, 1, blue),
                             Picture(4, 2).fill(0, 0, 1, 1, blue)};
  const std::string file = animated_webp(frames, 3);
  const auto image = check_frames(file, expected);
  BOOST_TEST(image.milliseconds == (Times{100, 11, 5000}));
  BOOST_TEST(image.passes == 3U);
  BOOST_TEST(check_frames(animated_webp(frames, 0), expected).passes == 0U);

  BOOST_TEST(contains(warnings_about(file), "a.png: warning: the WebP is animated"));
  BOOST_TEST(page_of(open("out.atlasbin"), 0) == expected[0]);
  check_every_truncation_is_refused(file);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace webp_test
