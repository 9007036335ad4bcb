#include "support/project.hpp"

namespace inputs_test {

using namespace support;
using atlasbin::Status;

BOOST_FIXTURE_TEST_SUITE(inputs, Project)

BOOST_AUTO_TEST_CASE(names_come_from_the_root_the_folder_or_the_file) {
  write_sheet("game/art/ui/v1.2 иконки", noise(4, 4), "a:0,0,4,4\n");
  const std::vector<std::pair<Words, std::string>> cases{
      {{"game/art/ui/v1.2 иконки.atlas"}, "v1.2 иконки"},
      {{"game/art/"}, "ui/v1.2 иконки"},
      {{"game/art/ui/.."}, "ui/v1.2 иконки"},
      {{"game/art/ui/v1.2 иконки.atlas", "game/art", "./game/art"}, "ui/v1.2 иконки"},
      {{"game/art/ui", "--root", folder() / "game"}, "art/ui/v1.2 иконки"}};
  for (const auto& [arguments, name] : cases) {
    const auto file = bake(arguments);
    BOOST_TEST(atlas_names(file) == Words{name});
    BOOST_TEST(page_names(file) == Words{name + ".png"});
  }
  fs::create_directory("other");
  BOOST_TEST(contains(errors_of({"game", "--root", "other"}), "lies outside --root"));
}

BOOST_AUTO_TEST_CASE(paths_match_as_on_windows) {
  write("art/gfx/hero.png", noise(8, 8));
  write("art/ГЕРОЙ.PNG", noise(8, 8));
  write("art/s.xml", sprites_xml({entry("a", "0;0;8;8", "", "GFX\\Hero.PNG"),
                                  entry("b", "0;0;8;8", "", "gfx/../герой.png")}));
  write("art/ICONS.ATLAS", "1\n1\n");
  write("art/icons.Png", noise(8, 8));
  const auto file = bake({"art"});
  BOOST_TEST(atlas_names(file) == (Words{"ICONS", "s"}));
  BOOST_TEST(page_names(file) == (Words{"gfx/hero.png", "icons.Png", "ГЕРОЙ.PNG"}));
}

BOOST_AUTO_TEST_CASE(an_exact_match_wins_and_two_inexact_ones_are_an_error) {
  write("hero.png", Picture(8, 8, red));
  write("HERO.png", Picture(8, 8, blue));
  write("s.xml", sprites_xml({entry("a", "0;0;8;8", "", "HERO.png")}));
  BOOST_TEST(picture_of(bake({"s.xml"}), "a") == Picture(8, 8, blue));
  write("s.xml", sprites_xml({entry("a", "0;0;8;8", "", "Hero.png")}));
  BOOST_TEST(contains(errors_of({"s.xml"}),
                      "s.xml:2: error: 'Hero.png' matches both HERO.png and hero.png"));
}

BOOST_AUTO_TEST_CASE(images_are_sought_beside_the_atlas_then_in_each_include_folder) {
  write("data/a.atlas", "1\n1\n");
  BOOST_TEST(contains(errors_of({"data"}),
                      "a.atlas:1: error: cannot find the image 'a.png' (or .bmp, .tga, .jpg)"));
  fs::create_directories("first");
  uint32_t colour = red;
  for (const fs::path image :
       {"second/a.png", "first/a.jpg", "data/a.jpg", "data/a.tga", "data/a.bmp", "data/a.png"}) {
    write(image, Picture(1, 1, ++colour));
    const auto file = bake({"data/a.atlas", "-I", "first", "-Isecond"});
    BOOST_TEST(page_of(file, 0).at(0, 0) == colour);
    BOOST_TEST(page_names(file) == Words{image.filename()});
  }
}

BOOST_AUTO_TEST_CASE(a_folder_search_passes_over_what_is_not_ours) {
  using namespace std::string_literals;
  write_sheet("art/a", noise(4, 4), "a:0,0,4,4\n");
  write("art/level.xml", "<!-- <sprites> --><level name='caf\xE9'><sprites count='2'/></level>");
  write("art/log.xml", "<configuration><log file='x.log'/></configuration>");
  write("art/menu.xml", "<config><font size='9'/><music file='a.ogg'/></config>");
  write("art/type.xml", "<fonts><font name='f' file='f.ttf'/></fonts>");
  write("art/broken.xml", "<spritesheet><open></spritesheet>");
  write("art/wide.xml", "\xFF\xFE<\0l\0/\0>\0"s);
  write("art/._a.atlas", "\0\5\26\7"s);
  write("art/.git/x.atlas", "junk");
  write("art/build/CMakeCache.txt", "");
  write("art/build/copy.atlas", "junk");
  fs::create_directory_symlink(".", "art/loop");
  BOOST_TEST(atlas_names(bake({"art"})) == Words{"a"});
}

BOOST_AUTO_TEST_CASE(a_folder_search_loses_no_atlas_silently) {
  using namespace std::string_literals;
  write("art/mistyped.xml", "<sprits><a TexRect='0;0;1;1'/></sprits>");
  write("art/atlases.xml",
        "<GlobalConifg><!-- x --><config name='a' file='a.xml'/></GlobalConifg>");
  write("art/fonts.xml", "<golbal_config>\r\n<font\r\nname='f' file='f.ttf'/></golbal_config>");
  write("art/cut.xml", "<sprites><a texture='a");
  write("art/wide.xml", "\xFF\xFE<\0s\0p\0r\0i\0t\0e\0s\0>\0"s);
  write("art/emptied.xml", "");
  fs::create_symlink("gone.atlas", "art/dangling.atlas");
  const std::string errors = errors_of({"art"});
  for (const std::string name : {"mistyped.xml", "atlases.xml", "fonts.xml", "cut.xml", "wide.xml",
                                 "emptied.xml", "dangling.atlas"}) {
    BOOST_TEST(contains(errors, "art/" + name + ":1: error:"));
  }
}

BOOST_AUTO_TEST_CASE(a_link_to_a_folder_renames_no_atlas) {
  write_sheet("art/v2/a", noise(4, 4), "");
  write_sheet("shared/b", noise(4, 4), "");
  fs::create_directory_symlink("v2", "art/current");
  fs::create_directory_symlink("../shared", "art/linked");
  BOOST_TEST(atlas_names(bake({"art"})) == (Words{"linked/b", "v2/a"}));
}

BOOST_AUTO_TEST_CASE(folders_that_all_link_to_each_other_are_searched_once) {
  // Following every route would take longer than any test may.
  for (char from = 'a'; from <= 'z'; ++from) {
    write_sheet(std::string("art/") + from + "/s", noise(1, 1), "");
    for (char to = 'a'; to <= 'z'; ++to) {
      fs::create_directory_symlink(std::string("../") + to, std::string("art/") + from + "/" + to);
    }
  }
  const Words names = atlas_names(bake({"art"}));
  BOOST_TEST(names.size() == 26U);
  BOOST_TEST(names.back() == "z/s");
  BOOST_TEST(bake({"art/a"}).atlases().size() == 26U);
}

BOOST_AUTO_TEST_CASE(a_link_that_leads_nowhere_is_reported) {
  write_sheet("art/a", noise(4, 4), "");
  fs::create_directory_symlink("../unmounted", "art/v1.2");
  fs::create_directory_symlink("circle", "art/circle");
  const std::string warnings = warnings_of({"art"});
  BOOST_TEST(contains(warnings, "art/v1.2: warning: the link leads nowhere"));
  BOOST_TEST(contains(warnings, "art/circle: warning: the link leads nowhere"));
  BOOST_TEST(contains(errors_of({"art", "--strict"}), "art/v1.2: error:"));
}

BOOST_AUTO_TEST_CASE(file_names_from_macos_bake_the_same) {
  write_sheet("linux/d\u00e9cor/caf\u00e9", noise(4, 4), "s:0,0,1,1\n");
  write_sheet("macos/de\u0301cor/cafe\u0301", noise(4, 4), "s:0,0,1,1\n");
  BOOST_CHECK(bake_to("1", {"linux", "--header", "\u00e9.h"}) ==
              bake_to("2", {"macos", "--header", "e\u0301.h"}));
  BOOST_TEST(read("\u00e9.h") == read("e\u0301.h"));
  BOOST_TEST(atlas_names(open("2")) == Words{"d\u00e9cor/caf\u00e9"});
}

BOOST_AUTO_TEST_CASE(no_absolute_path_is_stored) {
  write("art/gfx/in.png", noise(8, 8));
  write("elsewhere/out.png", noise(8, 8));
  write("art/s.xml",
        sprites_xml({entry("a", "0;0;8;8", "", (folder() / "art/gfx/in.png").string()),
                     entry("b", "0;0;8;8", "", (folder() / "elsewhere/out.png").string()),
                     entry("c", "0;0;8;8", "", "C:\\art\\drive.png")}));
  BOOST_TEST(page_names(bake({"art", "--no-pixels"})) ==
             (Words{"drive.png", "gfx/in.png", "out.png"}));
}

BOOST_AUTO_TEST_CASE(nothing_to_bake_is_an_error) {
  write("art/level.xml", "<level/>");
  BOOST_TEST(contains(errors_of({"art"}), "there is nothing to bake in any input"));
  BOOST_TEST(contains(errors_of({"gone"}), "gone: error: cannot find the input"));
  BOOST_TEST(contains(errors_of({"art", "-I", "gone"}), "there is no such folder"));
}

BOOST_AUTO_TEST_CASE(different_things_may_not_share_a_name) {
  write_sheet("one/a", noise(4, 4), "");
  write_sheet("two/a", noise(4, 4), "");
  BOOST_TEST(contains(errors_of({"one", "two"}),
                      "the atlases one/a.atlas and two/a.atlas both get the name 'a'"));
  BOOST_TEST(atlas_names(bake({"one", "two", "--root", "."})) == (Words{"one/a", "two/a"}));

  for (const std::string place : {"one", "two"}) {
    write(place + "/g.xml", "<globalconfig><font name='f' file='f.ttf'/></globalconfig>");
    write(place + "/f.ttf", font_file("same"));
  }
  BOOST_TEST(bake({"one/g.xml", "two/g.xml"}).fonts().size() == 1U);
  write("two/f.ttf", font_file("other"));
  BOOST_TEST(contains(errors_of({"one/g.xml", "two/g.xml"}), "both get the name 'f'"));
}

BOOST_AUTO_TEST_CASE(a_repeated_page_name_gets_its_atlas_as_a_suffix) {
  for (const std::string place : {"one", "two"}) {
    write(place + "/a.png", noise(8, 8));
    write(fs::path(place) / (place + ".xml"), sprites_xml({entry("s", "0;0;8;8")}));
  }
  BOOST_TEST(page_names(bake({"two", "one"})) == (Words{"a.png#one", "a.png#two"}));

  // Without pixels, every page's name must be a file's.
  BOOST_TEST(contains(errors_of({"two", "one", "--no-pixels"}),
                      "the images one/a.png and two/a.png both get the name 'a.png'"));
  BOOST_TEST(page_names(bake({"two", "one", "--no-pixels", "--root", "."})) ==
             (Words{"one/a.png", "two/a.png"}));
}

BOOST_AUTO_TEST_CASE(all_problems_come_in_one_run_in_a_stable_order) {
  write_sheet("art/b", noise(4, 4), "far:9,9,1,1\nbad:1\n");
  write("art/a.atlas", "1\n1\n");
  write("art/c.xml", "<sprites>");
  const std::string errors = errors_of({"art", "-j", "4"});
  size_t at = 0;
  for (const char* place : {"art/a.atlas:1:", "art/b.atlas:3:", "art/b.atlas:4:", "art/c.xml:1:"}) {
    at = errors.find(place, at);
    BOOST_TEST_REQUIRE(at != std::string::npos, errors);
  }
  BOOST_TEST(errors == errors_of({"art/c.xml", "art/b.atlas", "art/a.atlas", "-j", "1"}));
}

BOOST_AUTO_TEST_CASE(no_pixels_needs_no_images_and_records_keys) {
  write("art/a.atlas", "1\n2\nbig:100,100,50,50\n");
  write("art/s.xml", sprites_xml({entry("k", "0;0;8;8", "transparent='1;2;3'", "gfx\\k.bmp")}));
  const auto file = bake({"art", "--no-pixels"});
  BOOST_TEST(page_names(file) == (Words{"a.png", "gfx/k.bmp"}));
  BOOST_TEST(file.pages()[0].width == 0);
  BOOST_CHECK((file.find("big")->rect == atlasbin::Rect{200, 200, 100, 100}));
  BOOST_CHECK((file.find("k")->key == atlasbin::Rgb{1, 2, 3}));
  BOOST_TEST(file.uv(*file.find("k")).status() == Status::no_pixels);
  BOOST_TEST(file.view_page(0).status() == Status::no_pixels);
  BOOST_TEST(atlasbin::Decoder().decode_page(file, 0, {}) == Status::no_pixels);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace inputs_test
