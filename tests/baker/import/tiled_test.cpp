#include "baker/import/edits.hpp"

namespace tiled_test {

using namespace support;
using atlasbin::Point;

const Description grid{"s.tsx", R"(<?xml version="1.0"?>
<tileset name="other" tilewidth="16" tileheight="16" margin="1" spacing="1" columns="9">
 <tileoffset x="2" y="4"/>
 <image source="art/a.png" trans="ff00fe" width="200" height="200"/>
 <tile id="4"><properties><property name="a" value="b"/></properties>
  <animation><frame tileid="5" duration="150"/><frame tileid="0" duration="50"/></animation></tile>
</tileset>)"};

struct Sheet : Project {
  Sheet() { write("art/a.png", page); }
  /// The margin counts once, so the third column just fits. The third row does not.
  Picture page = noise(51, 50).fill(18, 18, 2, 2, rgba(255, 0, 254));
};

BOOST_FIXTURE_TEST_SUITE(tiled, Sheet)

BOOST_AUTO_TEST_CASE(a_grid_goes_by_the_real_image) {
  grid.write();
  const auto file = bake({"."});
  BOOST_TEST(file.sprites().size() == 6U);
  BOOST_TEST(picture_of(file, *file.find("s", 2)) == page.crop(35, 1, 16, 16));
  BOOST_TEST(picture_of(file, *file.find("s", 4)).drawn() ==
             page.crop(18, 18, 16, 16).fill(0, 0, 2, 2, 0));
  BOOST_CHECK((origin_of(file, "s", 4) == Point{-2, 12}));
  BOOST_TEST(file.animations().size() == 1U);
  BOOST_TEST(frames_of(file, "4") == (Words{"s[5]:150", "s[0]:50"}));
  BOOST_TEST(file.find_animation("4")->passes == 0U);
}

BOOST_AUTO_TEST_CASE(without_pixels_the_stated_size_will_do) {
  grid.write({"art/a.png", "gone.png"});
  BOOST_TEST(bake({"s.tsx", "--no-pixels"}).sprites().size() == 121U);
}

BOOST_AUTO_TEST_CASE(a_collection_has_whole_images_parts_and_gaps) {
  write("tree.png", noise(5, 9, 2));
  write("s.tsx", R"(<tileset tilewidth="99" tileheight="99">
      <tile id="3"><image source="tree.png" width="1" height="1"/></tile><tile id="4"/>
      <tile id="8" x="2" y="3" width="6" height="7"><image source="art/a.png"/></tile></tileset>)");
  const auto file = bake({"."});
  BOOST_TEST(file.sprites().size() == 2U);
  BOOST_TEST(picture_of(file, *file.find("s", 3)) == noise(5, 9, 2));
  BOOST_TEST(picture_of(file, *file.find("s", 8)) == page.crop(2, 3, 6, 7));
  BOOST_CHECK((origin_of(file, "s", 3) == Point{0, 9}));
  BOOST_CHECK((origin_of(file, "s", 8) == Point{0, 7}));
}

BOOST_AUTO_TEST_CASE(an_animation_stops_at_a_frame_with_no_time) {
  grid.write({"150", "0"});
  const auto file = bake({"s.tsx"});
  BOOST_TEST(frames_of(file, "4") == Words{"s[5]"});
  BOOST_TEST(file.find_animation("4")->passes == 1U);
}

BOOST_AUTO_TEST_CASE(files_as_people_save_them_equal_the_clean_one) {
  grid.check_harmless({{"art/a.png", "art\\A.png"},
                       {"ff00fe", "#FF00FE"},
                       {R"(tilewidth="16")", R"(TileWidth="16.0")"},
                       {R"(id="4")", R"(id="4.0" class="door")"},
                       {R"( width="200" height="200")", ""},
                       {"</tileset>", "<wangsets><wangset/></wangsets></tileset>"}});
}

BOOST_AUTO_TEST_CASE(damage_gets_its_line_and_cause) {
  grid.check_errors(
      {{R"(tilewidth="16")", "", ":2: error: the attribute 'tilewidth'"},
       {R"(tilewidth="16")", R"(tilewidth="0")", ":2: error: tilewidth is 0; write 1 or more"},
       {R"(spacing="1")", R"(spacing="-16")", ":2: error: spacing is -16"},
       {R"(tilewidth="16")", R"(tilewidth="64")", ":4: error: the 51x50 image holds no 64x16 tile"},
       {"ff00fe", "pink", ":4: error: trans is 'pink'"},
       {"source", "format", ":4: error: the image has no 'source'"},
       {"art/a.png", "gone.png", ":4: error: cannot find the image 'gone.png'"},
       {R"(art/a.png" trans="ff00fe" width="200" height="200)", R"(b" width="32000" height="32000)",
        ":4: error: the grid has 3541924 tiles, over the limit"},
       {R"(tileid="5")", R"(tileid="6")", ":6: error: the animation '4' has the frame 's [6]'"},
       {"150", "-1", ":6: error: a frame lasts -1 ms"}});
}

BOOST_AUTO_TEST_CASE(a_collection_has_no_colour_key) {
  write("s.tsx", R"(<tileset tilewidth="51" tileheight="50">
      <tile id="0"><image source="art/a.png" trans="ff00fe"/></tile></tileset>)");
  BOOST_TEST(picture_of(bake({"."}), "s") == page);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace tiled_test
