#include <atomic>
#include <thread>

#include "baker/image/animated.hpp"

namespace gif_test {

using namespace support;
using namespace support::decoding;
using namespace std::string_literals;

struct GifFrame {
  Picture indices;
  int x = 0, y = 0;
  int disposal = 0, hundredths = 0;
  int transparent = -1;
  bool interlaced = false;
  std::string palette = {};  ///< Two colours of its own.
};

/// With 7 bits an index and a clear code before each, every code is one byte.
std::string gif_pixels(const GifFrame& frame) {
  using Passes = std::vector<std::pair<int, int>>;
  std::string data = "\7";
  for (const auto& [first, step] :
       frame.interlaced ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}}) {
    for (int y = first; y < frame.indices.height; y += step) {
      for (int x = 0; x < frame.indices.width; ++x) {
        data += "\2\x80"s + static_cast<char>(frame.indices.at(x, y));
      }
    }
  }
  return data + "\1\x81\0"s;
}

/// Its palette has the first 64 of palette_colour().
std::string gif_file(int across, int down, const std::vector<GifFrame>& frames, int repeats = -1) {
  std::string file = "GIF89a";
  const auto add = [&](int value, int bytes) { put(file, static_cast<uint32_t>(value), bytes); };
  add(across, 2);
  add(down, 2);
  file += "\x85\5\0"s;
  for (uint32_t i = 0; i < 64; ++i) put(file, palette_colour(i) & 0xFFFFFF, 3);
  if (repeats >= 0) {
    file += "!\xFF\x0BNETSCAPE2.0\3\1";
    add(repeats, 3);
  }
  for (const GifFrame& frame : frames) {
    file += "!\xFE\2hi\0!\xF9\4"s;
    add(frame.disposal << 2 | (frame.transparent >= 0 ? 1 : 0), 1);
    add(frame.hundredths, 2);
    add(std::max(frame.transparent, 0), 2);
    file += ',';
    for (const int value : {frame.x, frame.y, frame.indices.width, frame.indices.height}) {
      add(value, 2);
    }
    add((frame.interlaced ? 0x40 : 0) | (frame.palette.empty() ? 0 : 0x80), 1);
    file += frame.palette + gif_pixels(frame);
  }
  return file + ';';
}

BOOST_FIXTURE_TEST_SUITE(gif, Project)

BOOST_AUTO_TEST_CASE(a_still_image_is_a_sheet) {
  const Indexed art(64);
  BOOST_TEST(baked(gif_file(width, height, {{art.indices}})) == art.picture);
  BOOST_TEST(baked(gif_file(width, height, {{.indices = art.indices, .interlaced = true}})) ==
             art.picture);
  BOOST_TEST(baked(gif_file(0, 2, {{art.indices}})) == art.picture);

  // The third index lies outside the palette.
  const Picture three = Picture(3, 1).fill(1, 0, 1, 1, 1).fill(2, 0, 1, 1, 2);
  BOOST_TEST(
      baked(gif_file(4, 2, {{.indices = three, .x = 1, .transparent = 0, .palette = "rgbRGB"}})) ==
      Picture(4, 2).fill(2, 0, 1, 1, rgba('R', 'G', 'B')));
}

BOOST_AUTO_TEST_CASE(frames_are_disposed_of_as_in_browsers) {
  const Picture first(4, 2, palette_colour(1));
  const Picture cleared = Picture(first).fill(2, 1, 2, 1, 0);
  const std::string file = gif_file(4, 2,
                                    {{Picture(4, 2, 1), 0, 0, 1, 0},
                                     {Picture(2, 1, 2), 1, 0, 3, 1},
                                     {Picture(5, 5, 3), 2, 1, 2, 2},
                                     {Picture(2, 1, 4).fill(0, 0, 1, 1, 9), 0, 0, 0, 300, 9},
                                     {Picture(1, 1, 5), 9, 9, 2, 7}});
  const Picture last = Picture(cleared).fill(1, 0, 1, 1, palette_colour(4));
  const auto image =
      check_frames(file, {first, Picture(first).fill(1, 0, 2, 1, palette_colour(2)),
                          Picture(first).fill(2, 1, 2, 1, palette_colour(3)), last, last});
  BOOST_TEST(image.milliseconds == (Times{100, 100, 20, 3000, 70}));
  BOOST_TEST(contains(warnings_about(file), "a.png: warning: the GIF is animated"));
  BOOST_TEST(page_of(open("out.atlasbin"), 0) == first);
}

BOOST_AUTO_TEST_CASE(the_loop_count_is_of_repeats) {
  for (const auto& [repeats, passes] : {std::pair{-1, 1U}, {0, 0U}, {1, 2U}, {300, 301U}}) {
    write("a.gif", gif_file(1, 1, {{Picture(1, 1)}, {Picture(1, 1)}}, repeats));
    BOOST_TEST(baker::read_animated_image("a.gif").passes == passes);
  }
}

BOOST_AUTO_TEST_CASE(damage_is_refused_but_a_lost_end_is_a_warning) {
  std::string file = gif_file(2, 2, {{Picture(2, 2)}});
  file.pop_back();
  check_every_truncation_is_refused(file);
  BOOST_TEST(contains(warnings_about(file), "the GIF has no proper end"));

  // The second frame's codes end before its pixel.
  write("a.gif", gif_file(1, 1, {{Picture(1, 1)}, {Picture(1, 1, 0x81)}, {Picture(1, 1)}}));
  const auto frames = baker::read_animated_image("a.gif").frames;
  BOOST_CHECK_THROW(frames->render(1), baker::Error);
  BOOST_CHECK_THROW(frames->render(2), baker::Error);
  BOOST_TEST(frames->render(0).image.at(0, 0) == palette_colour(0));
}

BOOST_AUTO_TEST_CASE(a_small_file_that_asks_for_too_much_is_refused) {
  const auto dots = [](size_t count) { return std::vector<GifFrame>(count, {Picture(1, 1)}); };
  BOOST_TEST(contains(fault_of(gif_file(1, 1, dots(16385))), "the limit of 16384 frames"));
  BOOST_TEST(
      contains(fault_of(gif_file(1024, 1024, dots(1025))), "1025 frames of 1024x1024 are over"));
  BOOST_TEST(contains(fault_of(gif_file(40000, 1, dots(1))), "over the limit of 32768 a side"));
}

BOOST_AUTO_TEST_CASE(threads_share_one_pass_through_the_file) {
  std::vector<GifFrame> frames(200);
  for (uint32_t i = 0; i < frames.size(); ++i) frames[i].indices = Picture(1, 1, i % 64);
  write("a.gif", gif_file(1, 1, frames));
  const auto source = baker::read_animated_image("a.gif").frames;
  std::vector<uint32_t> seen(frames.size());
  seen[0] = source->render(0).image.at(0, 0);
  // A second pass would have to read it again.
  fs::remove("a.gif");
  std::atomic<uint32_t> next = 1;
  std::array<std::thread, 4> threads;
  for (std::thread& thread : threads) {
    thread = std::thread([&] {
      for (uint32_t i = next++; i < seen.size(); i = next++)
        seen[i] = source->render(i).image.at(0, 0);
    });
  }
  for (std::thread& thread : threads) thread.join();
  for (uint32_t i = 0; i < seen.size(); ++i) BOOST_TEST(seen[i] == palette_colour(i % 64));
  // Nothing is kept after the last frame.
  BOOST_CHECK_THROW(source->render(199), baker::Error);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gif_test
