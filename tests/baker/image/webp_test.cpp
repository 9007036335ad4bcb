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
std::string webp_frame(const Picture& picture, int x, int milliseconds, int flags,
                       bool is_lossless = true) {
  std::string data;
  for (const int value : {x / 2, 0, picture.width - 1, picture.height - 1, milliseconds}) {
    put(data, static_cast<uint32_t>(value), 3);
  }
  const std::string still = webp_file(picture, is_lossless);
  const size_t first_chunk = still.substr(12, 4) == "VP8X" ? 30 : 12;
  return riff_chunk("ANMF", data + static_cast<char>(flags) + still.substr(first_chunk));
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

BOOST_AUTO_TEST_CASE(blending_rounds_to_nearest) {
  const uint32_t mist = rgba(0, 0, 255, 51);
  const Picture first =
      Picture(4, 2, red).fill(2, 0, 1, 2, rgba(255, 0, 0, 51)).fill(3, 0, 1, 2, 0);
  // A fifth over a fifth covers 0.36, of which the upper one gives 0.2.
  const Picture second = Picture(4, 2, rgba(204, 0, 51))
                             .fill(2, 0, 1, 2, rgba(113, 0, 142, 92))
                             .fill(3, 0, 1, 2, mist);
  check_frames(
      animated_webp(webp_frame(first, 0, 50, 0) + webp_frame(Picture(4, 2, mist), 0, 50, 0), 0),
      {first, second});
}

BOOST_AUTO_TEST_CASE(lossy_frames_have_alpha_and_other_chunks_are_passed_over) {
  const Picture glass(4, 2, rgba(200, 100, 50, 77));
  const Picture lossy = baked(webp_file(glass, false));
  const std::string odd = riff_chunk("XMP ", "odd") + '\0';
  const std::string frame = webp_frame(glass, 0, 50, 2, false);
  check_frames(animated_webp(frame + odd + frame + odd, 0) + "tail", {lossy, lossy});
}

BOOST_AUTO_TEST_CASE(damaged_frames_are_refused) {
  const std::string dot = webp_frame(Picture(1, 1, red), 0, 50, 0);
  for (const std::string& frames :
       {dot + webp_frame(Picture(3, 1, red), 2, 50, 0),
        dot + webp_frame(Picture(1, 3, red), 0, 50, 0), dot + riff_chunk("ANMF", "four"),
        dot + dot.substr(0, 20), std::string()}) {
    BOOST_TEST(contains(fault_of(animated_webp(frames, 0)), "the WebP is truncated or damaged"));
  }
  std::string many;
  for (int i = 0; i < 16384; ++i) many += dot;
  BOOST_TEST(fault_of(animated_webp(many, 0)) == "");
  BOOST_TEST(contains(fault_of(animated_webp(many + dot, 0)), "the limit of 16384 frames"));
}

BOOST_AUTO_TEST_CASE(a_loose_file_that_is_cut_short_does_not_stop_its_folder) {
  write("art/hero.png", noise(4, 4));
  const std::string file = webp_file(noise(64, 64));
  write("art/preview.webp", file.substr(0, file.size() / 2));
  BOOST_TEST(contains(warnings_of({"art"}), "preview.webp: warning: this image is left out"));
  BOOST_TEST(open("out.atlasbin").sprites().size() == 1U);
  BOOST_TEST(contains(errors_of({"art/preview.webp"}), "the WebP is truncated"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace webp_test
