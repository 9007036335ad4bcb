// What the tests of each animated format share.
#pragma once

#include "baker/image/decoding.hpp"
#include "image/animated_image.hpp"

namespace support::decoding {

using Times = std::vector<uint32_t>;

/// The file must have these frames, whichever way round they are asked for.
inline baker::AnimatedImage check_frames(const std::string& file,
                                         const std::vector<Picture>& expected) {
  Project::write("animated", file);
  baker::AnimatedImage image = baker::read_animated_image("animated");
  BOOST_TEST_REQUIRE(image.milliseconds.size() == expected.size());
  BOOST_TEST(baker::probe_image("animated").frame_count == expected.size());
  BOOST_CHECK((image.size == baker::Size{expected[0].width, expected[0].height}));
  for (size_t turn = 0; turn < 2 * expected.size(); ++turn) {
    const size_t frame = std::min(turn, 2 * expected.size() - 1 - turn);
    BOOST_TEST(as_picture(image.frames->render(static_cast<uint32_t>(frame)).image).drawn() ==
                   expected[frame],
               "frame " << frame);
  }
  return image;
}

/// Why the file's frames cannot all be had.
inline std::string fault_of(const std::string& file) {
  Project::write("animated", file);
  try {
    const baker::AnimatedImage image = baker::read_animated_image("animated");
    image.frames->render(static_cast<uint32_t>(image.milliseconds.size() - 1));
  } catch (const baker::Error& problem) {
    return problem.what();
  }
  return "";
}

}  // namespace support::decoding
