#include "baker/image/animated.hpp"

namespace animated_png_test {

using namespace support;
using namespace support::decoding;

struct PngFrame {
  Picture picture;
  uint32_t x = 0, y = 0;
  uint32_t delay = 0, per_second = 0;
  uint32_t disposal = 0, blend = 0;
};

std::string stream_of(const Picture& picture) {
  const std::string file = png_file(picture);
  const size_t start = file.find("IDAT") + 4;
  return file.substr(start, file.size() - 16 - start);
}

/// With a `poster`, that is the still image, and otherwise the first frame is.
std::string apng_file(const std::vector<PngFrame>& frames, uint32_t plays,
                      const Picture* poster = nullptr) {
  const std::string still = png_file(poster != nullptr ? *poster : frames[0].picture);
  std::string file =
      still.substr(0, 33) + png_chunk("acTL", big_endian(frames.size()) + big_endian(plays));
  if (poster != nullptr) file += png_chunk("IDAT", stream_of(*poster));
  uint32_t sequence = 0;
  for (const PngFrame& frame : frames) {
    std::string control = big_endian(sequence++);
    for (const int side : {frame.picture.width, frame.picture.height})
      control += big_endian(static_cast<uint32_t>(side));
    control += big_endian(frame.x) + big_endian(frame.y);
    file +=
        png_chunk("fcTL", control + big_endian(frame.delay, 2) + big_endian(frame.per_second, 2) +
                              big_endian(frame.disposal, 1) + big_endian(frame.blend, 1));
    const std::string stream = stream_of(frame.picture);
    for (const std::string& piece : {stream.substr(0, 5), stream.substr(5)}) {
      file += poster == nullptr && &frame == frames.data()
                  ? png_chunk("IDAT", piece)
                  : png_chunk("fdAT", big_endian(sequence++) + piece);
    }
  }
  return file + png_chunk("IEND", "");
}

BOOST_FIXTURE_TEST_SUITE(animated_png, Project)

BOOST_AUTO_TEST_CASE(frames_are_blended_and_disposed_of) {
  const uint32_t mist = rgba(0, 0, 255, 51);
  const Picture first = Picture(3, 2, red).fill(2, 0, 1, 1, rgba(255, 0, 0, 51));
  const std::vector<PngFrame> frames{{first, 0, 0, 1, 30},
                                     {Picture(2, 1, mist), 1, 0, 25, 0, 2, 1},
                                     {Picture(1, 2, mist), 0, 0, 0, 0, 1, 0},
                                     {Picture(1, 1, green), 2, 1, 3, 2}};
  // A fifth over a fifth covers 0.36, of which the upper one gives 0.2.
  const std::vector expected{
      first,
      Picture(first).fill(1, 0, 1, 1, rgba(204, 0, 51)).fill(2, 0, 1, 1, rgba(113, 0, 142, 92)),
      Picture(first).fill(0, 0, 1, 2, mist),
      Picture(first).fill(0, 0, 1, 2, 0).fill(2, 1, 1, 1, green)};
  const auto image = check_frames(apng_file(frames, 2), expected);
  BOOST_TEST(image.milliseconds == (Times{33, 250, 100, 1500}));
  BOOST_TEST(image.passes == 2U);

  const Picture poster = noise(3, 2);
  BOOST_TEST(check_frames(apng_file(frames, 0, &poster), expected).passes == 0U);
}

BOOST_AUTO_TEST_CASE(damage_is_refused) {
  const Picture dot(1, 1, red);
  BOOST_TEST(contains(fault_of(apng_file({{dot}, {dot, 1}}, 0)), "a frame lies outside the image"));
  const std::string file = apng_file({{dot}, {dot}}, 0);
  BOOST_TEST(fault_of(file) == "");
  for (size_t at = 0; at < file.size() - 12; ++at) {
    std::string flipped = file;
    flipped[at] ^= 4;
    BOOST_TEST(fault_of(flipped) != "", "byte " << at);
    BOOST_TEST(fault_of(file.substr(0, at)) != "");
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace animated_png_test
