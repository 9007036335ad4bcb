#include "support/project.hpp"

namespace numbered_animations_test {

using namespace support;

atlasbin::File with_sprites(const Words& names) {
  std::string entries;
  for (const std::string& name : names) entries += name + ":0,0,1,1\n";
  Project::write_sheet("art/units/hero", noise(1, 1), entries);
  return Project::bake({"art"});
}

BOOST_FIXTURE_TEST_SUITE(numbered_animations, Project)

BOOST_AUTO_TEST_CASE(frames_play_in_numeric_order) {
  const auto file = with_sprites(
      {"walk_10", "walk_2", "walk_01", "walk_99999999999999999999999", "walk_0", "walk"});
  BOOST_TEST(frames_of(file, "walk") == (Words{"walk_0[0]", "walk_01[0]", "walk_2[0]", "walk_10[0]",
                                               "walk_99999999999999999999999[0]"}));
  BOOST_TEST(file.animations().size() == 1U);
  BOOST_TEST(file.animations()[0].passes == 0U);
  BOOST_TEST(file.animations()[0].numbered);
}

BOOST_AUTO_TEST_CASE(the_name_loses_its_number_one_separator_and_an_image_extension) {
  const std::vector<std::pair<Words, std::string>> cases{
      {{"a1", "a2"}, "a"},         {{"a-1", "a-2"}, "a"},         {{"a 1", "a 2"}, "a"},
      {{"run/1", "run/2"}, "run"}, {{"a.1.png", "a.2.png"}, "a"}, {{"a__1", "a__2"}, "a_"},
      {{"2x3", "2x4"}, "2x"},      {{"1.PNG", "2.PNG"}, "hero"}};
  for (const auto& [names, animation] : cases) {
    BOOST_TEST(frames_of(with_sprites(names), animation) ==
               (Words{names[0] + "[0]", names[1] + "[0]"}));
  }
  BOOST_TEST(with_sprites({"a1", "b2", "c1.png", "c2.jpg", "d1x", "d2x", "e1.v", "e2.v"})
                 .animations()
                 .empty());
}

BOOST_AUTO_TEST_CASE(indices_make_one_too_and_come_before_numbers) {
  write("a.png", noise(8, 8));
  write("s.xml",
        sprites_xml({entry("fox", "0;0;1;1", "index='10'"), entry("fox", "0;0;1;1", "index='-1'"),
                     entry("fox1", "0;0;1;1"), entry("fox2", "0;0;1;1")}));
  const auto file = bake({"s.xml"});
  BOOST_TEST(frames_of(file, "fox") == (Words{"fox[-1]", "fox[10]"}));
  BOOST_TEST(frames_of(file, "fox#2") == (Words{"fox1[0]", "fox2[0]"}));
  BOOST_TEST(file.animations().size() == 2U);
}

BOOST_AUTO_TEST_CASE(sets_that_would_share_a_name_are_all_kept) {
  for (const char* name : {"walk_1", "walk_2", "walk-1", "walk-2", "walk1", "walk2"}) {
    write(std::string("art/") + name + ".png", noise(1, 1));
  }
  const auto file = bake({"art"});
  BOOST_TEST(frames_of(file, "walk") == (Words{"walk1[0]", "walk2[0]"}));
  BOOST_TEST(frames_of(file, "walk#2") == (Words{"walk-1[0]", "walk-2[0]"}));
  BOOST_TEST(frames_of(file, "walk#3") == (Words{"walk_1[0]", "walk_2[0]"}));
}

BOOST_AUTO_TEST_CASE(loose_images_make_them_within_their_folder) {
  for (const char* name :
       {"fox/walk.8.png", "fox/walk.9.png", "fox/walk.10.png", "owl/walk.11.png"}) {
    write(fs::path("art") / name, noise(4, 4));
  }
  const auto file = bake({"art"});
  BOOST_TEST(frames_of(file, "walk") == (Words{"walk.8[0]", "walk.9[0]", "walk.10[0]"}));
  BOOST_TEST(picture_of(file, "walk.9") == noise(4, 4));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace numbered_animations_test
