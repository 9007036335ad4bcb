#include <fmt/format.h>

#include <array>
#include <map>

#include "support/project.hpp"

namespace round_trip_test {

using namespace support;
using atlasbin::Status;

BOOST_FIXTURE_TEST_SUITE(round_trip, Project)

BOOST_AUTO_TEST_CASE(random_images_survive_every_level) {
  for (uint32_t seed = 0; seed < 120; ++seed) {
    Random random(seed);
    const int width = random.from(1, seed % 4 == 0 ? 20 : 150);
    const int height = random.from(1, 150);
    const int colours = std::array{0, 1, 5, 255, 256, 257, 0}.at(seed % 7);
    const Picture picture = random_art(random, width, height, colours);
    write_sheet("a", picture, "");
    for (const char* level : {"none", "fast", "default", "best"}) {
      const auto file = bake({"a.atlas", "--compress", level});
      BOOST_TEST(page_of(file, 0) == picture, "seed " << seed << " at " << level);
    }
  }
}

BOOST_AUTO_TEST_CASE(extreme_shapes_survive) {
  Random random(1);
  // The last repeats at the longest distance that a block allows.
  const Picture far_repeat = noise(512, 512).paste(noise(512, 1), 0, 511);
  for (const Picture& picture :
       {random_art(random, 32768, 9, 0), random_art(random, 1, 32768, 9), Picture(700, 800),
        Picture(700, 800, red).paste(noise(40, 40), 660, 760), far_repeat}) {
    write_sheet("a", picture, "");
    BOOST_TEST(page_of(bake({"a.atlas"}), 0) == picture);
  }
}

BOOST_AUTO_TEST_CASE(a_smooth_gradient_takes_far_less_than_a_bit_a_pixel) {
  Picture gradient(256, 1024);
  for (uint32_t i = 0; i < gradient.pixels.size(); ++i) {
    gradient.pixels[i] = rgba(i % 256, i / 256 % 256, (i % 256 + i / 256) / 8);
  }
  write_sheet("a", gradient, "");
  BOOST_TEST(page_of(bake({"a.atlas"}), 0) == gradient);
  BOOST_TEST(fs::file_size("out.atlasbin") < gradient.pixels.size() / 32);
}

BOOST_AUTO_TEST_CASE(random_atlases_keep_every_sprite) {
  Random random(9);
  std::map<std::pair<std::string, std::string>, atlasbin::Rect> expected;
  for (int sheet = 0; sheet < 30; ++sheet) {
    const std::string atlas = fmt::format("sheet{}", sheet);
    std::string entries;
    for (int i = random.from(0, 200); i > 0; --i) {
      const std::string name(static_cast<size_t>(random.from(1, 300)),
                             static_cast<char>(random.from('a', 'j')));
      const atlasbin::Rect rect{random.from(0, 8), random.from(0, 8), random.from(0, 8),
                                random.from(0, 8)};
      if (!expected.try_emplace({atlas, name}, rect).second) continue;
      entries += fmt::format("{}:{},{},{},{}\n", name, rect.x, rect.y, rect.width, rect.height);
    }
    write_sheet("art/" + atlas, Picture(16, 16), entries);
  }
  const auto file = bake({"art"});
  BOOST_TEST_REQUIRE(file.sprites().size() == expected.size());
  std::map<std::string, int> atlases_with;
  for (const auto& [key, rect] : expected) ++atlases_with[key.second];
  uint32_t id = 0;
  for (const auto& [key, rect] : expected) {
    const auto sprite = file.find(key.first, key.second);
    BOOST_CHECK(sprite && sprite->rect == rect && sprite->id == id++);
    BOOST_TEST(file.find(key.second).status() ==
               (atlases_with[key.second] == 1 ? Status::ok : Status::ambiguous));
    BOOST_TEST(static_cast<bool>(file.find("sheet0", key.second)) ==
               expected.contains({"sheet0", key.second}));
  }
}

BOOST_AUTO_TEST_CASE(the_bytes_do_not_depend_on_threads_order_or_folder) {
  Random random(2);
  for (int i = 0; i < 6; ++i) {
    const int side = i == 0 ? 900 : 60;
    write_sheet(fmt::format("here/art{}/s{}", i % 2, i), random_art(random, side, side, i % 3 * 40),
                "a:0,0,30,30\nb:9,9,50,40\n");
  }
  write("here/art0/k.xml",
        sprites_xml({entry("k", "0;0;8;8", "transparent='255;0;0'"), entry("p", "0;0;8;8")}));
  write("here/art0/a.png", Picture(8, 8, red));
  fs::create_directories("deep/down");
  fs::copy("here", "deep/down/there", fs::copy_options::recursive);

  for (const char* option : {"--strict", "--repack", "--bleed"}) {
    const std::string expected = bake_to("one", {"here/art0", "here/art1", "-j", "1", option});
    BOOST_CHECK(bake_to("two", {"here/art1", "here/art0", "-j", "7", option}) == expected);
    BOOST_CHECK(bake_to("three", {folder() / "deep/down/there/art0", "deep/down/there/art1", "-j",
                                  "2", option}) == expected);
    BOOST_TEST(!contains(expected, "here"));
  }
}

BOOST_AUTO_TEST_CASE(equal_pages_and_fonts_are_stored_once) {
  std::string config = "<globalconfig>";
  for (const std::string name : {"a", "b", "c"}) {
    write_sheet("art/" + name, noise(100, 100), "");
    write("art/" + name + ".ttf", font_file(png_file(noise(100, 100, 2))));
    config += fmt::format("<font name='{0}' file='{0}.ttf'/>", name);
  }
  write("art/g.xml", config + "</globalconfig>");
  for (const char* level : {"none", "default"}) {
    const auto file = bake({"art", "--compress", level});
    BOOST_TEST(file.fonts().size() == 3U);
    BOOST_TEST(page_of(file, 2) == noise(100, 100));
    BOOST_TEST(fs::file_size("out.atlasbin") < 2 * 41000U);
  }
}

BOOST_AUTO_TEST_CASE(the_same_bytes_in_another_shape_stay_another_page) {
  write_sheet("art/tall", Picture(2, 300, red), "");
  write_sheet("art/wide", Picture(300, 2, red), "");
  const auto file = bake({"art"});
  BOOST_TEST(page_of(file, 0) == Picture(2, 300, red));
  BOOST_TEST(page_of(file, 1) == Picture(300, 2, red));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace round_trip_test
