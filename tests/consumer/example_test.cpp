#include <algorithm>

#include "consumer/camera.hpp"
#include "consumer/consumer.hpp"

namespace example_test {

using namespace support;

constexpr uint32_t sky = rgba(150, 206, 245);
const std::string game = "'my build/game' 'my build/assets.atlasbin'";

/// Each pixel of `art` must fill a square of the frame: with sky if it is clear or magenta, which
/// is the art's colour key, and otherwise with its own colour.
void check_drawn(const Picture& frame, int x, int y, const Picture& art, int magnification) {
  int wrong = 0;
  for (int v = 0; v < art.height * magnification; ++v) {
    for (int u = 0; u < art.width * magnification; ++u) {
      const uint32_t source = art.at(u / magnification, v / magnification);
      const uint32_t expected = source == magenta || channel(source, 3) == 0 ? sky : source;
      wrong += frame.at(x + u, y + v) != expected ? 1 : 0;
    }
  }
  BOOST_TEST(wrong == 0, wrong << " wrong pixels in the sprite at " << x << "," << y);
}

BOOST_FIXTURE_TEST_SUITE(example, Consumer)

BOOST_AUTO_TEST_CASE(the_game_draws_the_same_frame_packed_or_not_and_reloads) {
  fs::copy(SOURCE_FOLDER "/runtime/example", "example", fs::copy_options::recursive);
  configure("example");
  build();
  BOOST_TEST(contains(must("'my build/load' 'my build/assets.atlasbin'"),
                      "draws its 128x192 pixels at 84,32, sized 32x48"));

  must(filmed(game, 1));
  const Picture frame = filmed_frame(0);
  const Picture actors = read_picture("example/art/actors.png");
  // The tree has scale 4 and stands on its origin at 24,80. The second coin shows frame 1.
  check_drawn(frame, (24 - 16) * 4, (80 - 48) * 4,
              read_picture("example/art/scenery.png").crop(0, 0, 128, 192), 1);
  check_drawn(frame, 104 * 4, 24 * 4, actors.crop(16, 16, 16, 16), 4);
  check_drawn(frame, (172 - 8) * 4, (80 - 16) * 4,
              read_picture("example/art/slime.png").crop(0, 0, 16, 16), 4);

  Picture fox = actors.crop(0, 0, 16, 16);
  check_drawn(frame, 44 * 4, 64 * 4, fox, 4);
  for (int y = 0; y < 16; ++y) std::ranges::reverse(std::span(&fox.at(0, y), 16));
  check_drawn(frame, 124 * 4, 64 * 4, fox.crop(0, 0, 14, 16), 4);  // The bush is behind the rest.

  // The bird's pivot, at 60,29, is in its body. Its beak is 6 to the right and 2 above.
  BOOST_TEST(frame.at(66 * 4, 27 * 4) == rgba(255, 204, 64));

  // The panel is 102 by 16 at 3,3. Its corners are 4 pixels square, inside the border of marks.
  const Picture panel = read_picture("example/art/ui/panel.9.png");
  check_drawn(frame, 3 * 4, 3 * 4, panel.crop(1, 1, 4, 4), 4);
  check_drawn(frame, 101 * 4, 15 * 4, panel.crop(7, 7, 4, 4), 4);
  check_drawn(frame, 50 * 4, 3 * 4, panel.crop(5, 1, 1, 4), 4);
  BOOST_TEST(std::ranges::count(frame.crop(32, 28, 320, 32).pixels, rgba(38, 28, 48)) > 1000);
  // The dialog wraps into two lines, each 5 units high.
  for (const int top : {354, 374}) {
    BOOST_TEST(std::ranges::count(frame.crop(29 * 4, top, 600, 20).pixels, rgba(38, 28, 48)) > 300);
  }

  configure("example", "-DEXAMPLE_BAKE_OPTIONS=--repack");
  build();
  BOOST_TEST(open("my build/assets.atlasbin").find("tree")->trimmed());
  must(filmed(game, 1));
  BOOST_TEST(filmed_frame(0) == frame);

  // While the game runs, its file is replaced by junk, and then baked again. The new sprite changes
  // the position of every other, so the game's ids must find theirs by name.
  write("example/art/a/first.png", Picture(1, 1, red));
  write("example/art/tiles.png", Picture(48, 16, blue));
  write("junk", std::string(100, 'x'));
  const std::string complaint =
      must(filmed(game, 2) +
           " 2>&1 | { read first_frame; mv junk 'my build/assets.atlasbin'; read complaint; " +
           cmake("--build 'my build' --target example_assets") + "; cat; echo $complaint; }");
  BOOST_TEST(contains(complaint,
                      std::string("cannot reload: ") + message(atlasbin::Status::not_atlasbin)));
  BOOST_TEST(filmed_frame(0) == frame);
  const Picture reloaded = filmed_frame(1);
  BOOST_TEST(reloaded.at(10, 400) == blue);
  BOOST_TEST(reloaded.crop(0, 0, frame.width, 150) == frame.crop(0, 0, frame.width, 150));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace example_test
