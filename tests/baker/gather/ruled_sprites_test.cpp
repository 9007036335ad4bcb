#include "support/project.hpp"

namespace ruled_sprites_test {

using namespace support;

Picture cell(const atlasbin::File& file, int index) {
  return picture_of(file, *file.find("hero", index));
}

/// What lies at the sprite's rect on the twin of its page.
Picture companion_of(const atlasbin::File& file, std::string_view name, std::string_view suffix) {
  const atlasbin::Sprite sprite = *file.find(name);
  const auto twin = file.find_companion(sprite.page, suffix);
  BOOST_TEST_REQUIRE(twin.status() == atlasbin::Status::ok);
  BOOST_TEST(twin->data);
  return page_of(file, twin->id)
      .crop(sprite.rect.x, sprite.rect.y, sprite.rect.width, sprite.rect.height);
}

BOOST_FIXTURE_TEST_SUITE(ruled_sprites, Project)

BOOST_AUTO_TEST_CASE(a_grid_gives_indexes_in_reading_order_and_keeps_empty_cells) {
  const Picture sheet = noise(12, 10).fill(4, 0, 4, 5, 0);
  write("art/hero.png", sheet);
  write("art/atlasbin.ini",
        "[hero.png]\ngrid = 4x5\nfps = 20\nbox.hit = 1 -2 3 4\nslice = 1 1 1 2");
  const auto file = bake({"art"});
  BOOST_TEST(file.sprites().size() == 6U);
  BOOST_TEST(cell(file, 1) == Picture(4, 5));
  BOOST_TEST(cell(file, 4) == sheet.crop(4, 5, 4, 5));
  BOOST_TEST(frames_of(file, "hero").at(5) == "hero[5]:50");
  BOOST_CHECK((file.find_box(*file.find("hero", 3), "hit")->rect == atlasbin::Rect{1, -2, 3, 4}));
  BOOST_CHECK((*file.slice(*file.find("hero", 3)) == atlasbin::Insets{1, 1, 1, 2}));
  BOOST_TEST(bake({"art", "--no-numbered"}).animations().size() == 0U);
}

BOOST_AUTO_TEST_CASE(the_last_cell_may_be_followed_by_a_margin_by_spacing_or_by_nothing) {
  for (const int after : {0, 2, 1}) {
    const Picture sheet = noise(2 + 3 * 4 + 2 + after, 2 + 3 * 5 + 2 + after);
    write("art/hero.png", sheet);
    for (const std::string grid : {"grid = 4x5", "cells = 3x3"}) {
      write("art/atlasbin.ini", "[*]\nmargin = 2\nspacing = 1\n" + grid);
      const auto file = bake({"art"});
      BOOST_TEST(file.sprites().size() == 9U);
      BOOST_TEST(cell(file, 5) == sheet.crop(12, 8, 4, 5));
    }
  }
}

BOOST_AUTO_TEST_CASE(ruled_animations_replace_the_numbered_one) {
  write("art/hero.png", noise(12, 2));
  write("art/atlasbin.ini",
        "[hero.png]\ncells = 6x1\nanimation.run = 1-3 0, 12 fps\nanimation.back = 5-4, once\n");
  const auto file = bake({"art", "--fps", "8"});
  BOOST_TEST(file.animations().size() == 2U);
  BOOST_TEST(frames_of(file, "run") ==
             (Words{"hero[1]:83", "hero[2]:83", "hero[3]:83", "hero[0]:83"}));
  BOOST_TEST(frames_of(file, "back") == (Words{"hero[5]:125", "hero[4]:125"}));
  BOOST_TEST(file.find_animation("run")->passes == 0U);
  BOOST_TEST(file.find_animation("back")->passes == 1U);
}

BOOST_AUTO_TEST_CASE(one_rule_gives_each_of_several_sheets_its_animation) {
  write("art/hero.png", noise(4, 2));
  write("art/ogre.png", noise(4, 2));
  write("art/atlasbin.ini", "[*]\ngrid = 2x2\nanimation.walk = 0 1");
  BOOST_TEST(contains(warnings_of({"art"}), "atlasbin.ini:3: warning: its atlas already has"));
  BOOST_TEST(frames_of(open("out.atlasbin"), "ogre/walk") == (Words{"ogre[0]", "ogre[1]"}));
  write("art/atlasbin.ini", "[*]\ngrid = 2x2\nanimation.*_walk = 0 1");
  BOOST_TEST(frames_of(bake({"art"}), "ogre_walk") == (Words{"ogre[0]", "ogre[1]"}));
}

BOOST_AUTO_TEST_CASE(a_grid_may_have_one_cell_or_be_taken_back) {
  write("art/hero.png", noise(4, 4));
  write("art/atlasbin.ini", "[hero.png]\ngrid = 2x2\nmargin = 1\nanimation.idle = 0");
  BOOST_TEST(frames_of(bake({"art"}), "idle") == Words{"hero[0]"});
  write("whole.ini", "[*]\ngrid = none");
  BOOST_TEST(cell(bake({"art", "--rules", "whole.ini"}), 0) == noise(4, 4));
}

BOOST_AUTO_TEST_CASE(a_rule_for_a_companion_alone_is_not_ignored_in_silence) {
  write("art/a.png", noise(4, 4));
  write("art/a_n.png", noise(4, 4));
  write("art/atlasbin.ini", "[*]\ncompanion = _n _N\n[*_n.png]\ndata = yes");
  BOOST_TEST(page_names(bake({"art"})) == (Words{"packed-000.png", "packed-000_n.png"}));
  write("more.ini", "[*_n.png]\nformat = rgba8");
  BOOST_TEST(
      contains(errors_of({"art", "--rules", "more.ini"}), "needs an image that is no companion"));
}

BOOST_AUTO_TEST_CASE(a_suffix_that_gives_no_image_a_companion_is_a_warning) {
  write("art/a.png", noise(4, 4));
  write("art/a_n.png", noise(4, 4));
  write("art/a_mask.png", noise(4, 4));
  write_sheet("art/ui/s", noise(4, 4), "s:0,0,4,4\n");
  write("art/atlasbin.ini", "[*]\ncompanion = _n _maks");
  BOOST_TEST(warnings_of({"art"}) ==
             "art/atlasbin.ini:2: warning: no image has a companion with the suffix '_maks'; "
             "correct or remove it\n");
  // The rest of the folder may have one, and so may what is excluded.
  BOOST_TEST(warnings_of({"art/ui", "--root", "art"}) == "");
  write("art/b_maks@2x.png", noise(4, 4));
  BOOST_TEST(warnings_of({"art", "--exclude", "b_*"}) == "");

  write("art/atlasbin.ini", "[s.atlas]\ncompanion = _n");
  BOOST_TEST(contains(warnings_of({"art"}), "no image has a companion with the suffix '_n'"));
}

BOOST_AUTO_TEST_CASE(a_key_erases_a_colour_of_a_loose_image) {
  write("art/a.png", Picture(6, 6, magenta).fill(2, 2, 2, 2, green));
  for (const std::string colour : {"ff00ff", "#FF00FF", "255, 0, 255"}) {
    write("art/atlasbin.ini", "[a.png]\nkey = " + colour);
    BOOST_TEST(picture_of(bake({"art"}), "a").drawn() == Picture(6, 6).fill(2, 2, 2, 2, green));
  }
}

BOOST_AUTO_TEST_CASE(data_is_stored_as_it_is) {
  const Picture heights = Picture(6, 6, rgba(9, 8, 7, 0)).fill(2, 2, 2, 2, rgba(200, 100, 50, 60));
  write("art/heights.png", heights);
  write("art/atlasbin.ini", "[*]\ndata = yes");
  for (const char* option : {"--premultiply", "--bleed"}) {
    const auto file = bake({"art", option});
    BOOST_TEST(page_of(file, 0) == heights);
    BOOST_TEST(file.pages()[0].data);
  }
}

BOOST_AUTO_TEST_CASE(a_companion_has_its_sprites_rect_and_trim_and_stays_data) {
  const Picture normals = noise(10, 10, 7).fill(4, 4, 2, 2, rgba(128, 128, 255, 40));
  for (const char* name : {"art/a", "art/b"}) {
    write(std::string(name) + ".png", Picture(10, 10).fill(3, 2, 4, 5, red));
  }
  write("art/a_n.png", normals);
  write("art/B_N.PNG", noise(10, 10, 8));
  write("art/b_mask.png", noise(10, 10, 9));
  write("art/lone_n.png", noise(2, 2));
  write("art/atlasbin.ini", "[*]\ncompanion = _n _mask");
  const auto file = bake({"art", "--premultiply"});
  BOOST_TEST(file.sprites().size() == 3U);
  BOOST_TEST(page_names(file) ==
             (Words{"packed-000.png", "packed-000_mask.png", "packed-000_n.png"}));
  BOOST_TEST(companion_of(file, "a", "_n") == normals.crop(2, 1, 6, 7));
  BOOST_TEST(companion_of(file, "b", "_n") == noise(10, 10, 8).crop(2, 1, 6, 7));
  BOOST_TEST(companion_of(file, "b", "_mask") == noise(10, 10, 9).crop(2, 1, 6, 7));
  BOOST_TEST(companion_of(file, "a", "_mask") == Picture(6, 7));
  BOOST_TEST(page_names(bake({"art", "--exclude", "*_*"})) == Words{"packed-000.png"});

  write("art/a_n.png", noise(10, 9));
  BOOST_TEST(contains(errors_of({"art"}), "art/a_n.png: error: this companion is 10x9, but"));
}

BOOST_AUTO_TEST_CASE(a_described_sheet_has_a_companion_too) {
  write_sheet("art/s", noise(8, 8, 1), "wall:2,1,4,3\n");
  write("art/s_n.png", noise(8, 8, 2));
  write("art/atlasbin.ini", "[s.atlas]\ncompanion = _n");
  for (const Words& words : {Words{"art"}, Words{"art/s.atlas"}, Words{"art", "--repack"}}) {
    BOOST_TEST(companion_of(bake(words), "wall", "_n") == noise(8, 8, 2).crop(2, 1, 4, 3));
  }
  BOOST_TEST(page_names(bake({"art", "--no-pixels"})) == (Words{"s.png", "s_n.png"}));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace ruled_sprites_test
