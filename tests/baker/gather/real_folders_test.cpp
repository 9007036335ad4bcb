// Folders as people keep them: with spare copies, stale exports and damaged files.
#include <fmt/format.h>

#include "support/project.hpp"

namespace real_folders_test {

using namespace support;
using namespace std::string_literals;

std::string starling(std::string_view image, std::string_view more = "") {
  return fmt::format(
      "<TextureAtlas imagePath='{}' {}><SubTexture name='s' x='0' y='0' width='4' height='4'/>"
      "</TextureAtlas>",
      image, more);
}

/// Two frames of one pixel, red for 30 ms and then blue for 70, looping for ever.
std::string blinking_gif() {
  const auto frame = [](char centiseconds, char codes) {
    return "!\xF9\4\0"s + centiseconds + "\0\0\0,\0\0\0\0\1\0\1\0\0\2\2"s + codes + "\1\0"s;
  };
  return "GIF89a\1\0\1\0\x80\0\0\xFF\0\0\0\0\xFF!\xFF\x0BNETSCAPE2.0\3\1\0\0\0"s + frame(3, 0x44) +
         frame(7, 0x4C) + ';';
}

BOOST_FIXTURE_TEST_SUITE(real_folders, Project)

BOOST_AUTO_TEST_CASE(of_files_with_one_name_the_first_keeps_it_and_the_others_their_extensions) {
  write("art/sky.jpg", noise(2, 2, 1));
  write("art/sky.png", noise(2, 2, 2));
  write("art/Title.otf", font_file("one"));
  write("art/Title.ttf", font_file("other"));
  write_sheet("art/ui", noise(4, 4), "ok:0,0,2,2\n");
  write("art/ui.xml", starling("ui.png"));
  const std::string warnings = warnings_of({"art"});
  for (const char* name : {"sky.jpg", "Title.otf", "ui.xml"}) {
    BOOST_TEST(contains(warnings, fmt::format("so this one is named '{}'", name)));
  }
  const auto file = open("out.atlasbin");
  BOOST_TEST(picture_of(file, "sky") == noise(2, 2, 2));
  BOOST_TEST(picture_of(file, "sky.jpg") == noise(2, 2, 1));
  BOOST_TEST(file.find_font("Title")->byte_size == font_file("other").size());
  BOOST_TEST(file.find_font("Title.otf")->byte_size == font_file("one").size());
  BOOST_TEST(atlas_names(file) == (Words{"root", "ui", "ui.xml"}));
}

BOOST_AUTO_TEST_CASE(an_animated_image_gives_frames_and_takes_no_name_from_the_others) {
  write("art/blink.gif", blinking_gif());
  auto file = bake({"art"});
  BOOST_TEST(frames_of(file, "blink") == (Words{"blink[0]:30", "blink[1]:70"}));
  BOOST_TEST(picture_of(file, *file.find("blink", 1)) == Picture(1, 1, blue));

  write("art/blink_1.png", noise(1, 1));
  write("art/blink_2.png", noise(1, 1));
  write("art/preview.webp", "version https://git-lfs.github.com/spec/v1\n");
  BOOST_TEST(contains(warnings_of({"art"}), "art/preview.webp: warning: this image is left out"));
  file = open("out.atlasbin");
  BOOST_TEST(frames_of(file, "blink") == (Words{"blink_1[0]", "blink_2[0]"}));
  BOOST_TEST(frames_of(file, "blink#2").size() == 2U);
}

BOOST_AUTO_TEST_CASE(a_gif_changes_no_sprite_or_animation_of_other_images) {
  for (const char* name : {"a_1.png", "a_2.png", "b.png"}) write("art/"s + name, noise(2, 2));
  // Up to the end of the first frame.
  const std::string still = blinking_gif().substr(0, blinking_gif().rfind("!\xF9")) + ';';
  for (const char* name : {"a-1.gif", "a-2.gif", "a_3.gif", "b@2x.gif"})
    write("art/"s + name, still);
  write("other/a_3.gif", still);
  BOOST_TEST(
      contains(warnings_of({"art", "other"}), "other/a_3.gif: warning: this image is left out"));
  const auto file = open("out.atlasbin");
  BOOST_TEST(frames_of(file, "a") == (Words{"a_1[0]", "a_2[0]"}));
  BOOST_TEST(frames_of(file, "a#2") == (Words{"a-1[0]", "a-2[0]"}));
  BOOST_TEST(picture_of(file, "b") == noise(2, 2));
  BOOST_TEST(picture_of(file, "b@2x.gif") == Picture(1, 1, red));
}

BOOST_AUTO_TEST_CASE(a_copied_description_takes_its_own_sheet) {
  write("red.png", Picture(4, 4, red));
  write("red.xml", starling("red.png"));
  write("blue.png", Picture(4, 4, blue));
  write("blue.xml", starling("red.png"));
  BOOST_TEST(contains(warnings_of({"."}), "blue.xml:1: warning: the image is given as 'red.png'"));
  const auto file = open("out.atlasbin");
  BOOST_TEST(picture_of(file, *file.find("blue", "s")) == Picture(4, 4, blue));

  // An icon that cannot be the sheet changes nothing.
  write("blue.png", Picture(2, 2, blue));
  BOOST_TEST(picture_of(bake({"blue.xml"}), "s") == Picture(4, 4, red));
}

BOOST_AUTO_TEST_CASE(a_resized_sheet_is_an_error_but_a_padded_one_is_not) {
  const auto describe = [](int width, int height) {
    write("s.xml", starling("s.png", fmt::format("width='{}' height='{}'", width, height)));
  };
  write("s.png", noise(64, 32));
  for (const auto& [width, height] : {std::pair(32, 16), {128, 64}, {96, 48}, {21, 11}, {85, 43}}) {
    describe(width, height);
    BOOST_TEST(contains(errors_of({"s.xml"}),
                        fmt::format("described as {}x{}, but s.png is 64x32", width, height)));
  }
  for (const auto& [width, height] : {std::pair(62, 31), {50, 30}, {66, 30}, {0, 0}}) {
    describe(width, height);
    BOOST_TEST(page_of(bake({"s.xml"}), 0) == noise(64, 32));
  }
}

BOOST_AUTO_TEST_CASE(a_description_that_no_longer_parses_is_not_dropped_in_silence) {
  write("art/tiles.png", noise(4, 4));
  for (const std::string& text : {"<<<<<<< HEAD\n<tileset tilewidth='2'/>\n=======\n>>>>>>> b\n"s,
                                  std::string(200, '\0'), "<?xml version='1.0'?>\n<til"s}) {
    write("art/tiles.tsx", text);
    BOOST_TEST(contains(errors_of({"art", "--strict"}), "art/tiles.tsx:"));
  }
}

BOOST_AUTO_TEST_CASE(a_saddy_texture_needs_no_image_without_pixels) {
  write("list.json", R"([{"type": "sad::Texture", "name": "sky", "filename": "sky.png"}])");
  BOOST_TEST(contains(warnings_of({"list.json", "--no-pixels"}), "its size is 0"));
  BOOST_TEST(page_names(open("out.atlasbin")) == Words{"sky.png"});
}

BOOST_AUTO_TEST_CASE(packing_options_never_pass_in_silence) {
  write_sheet("s", noise(40, 8), "a:0,0,4,4\n");
  BOOST_TEST(contains(errors_of({"s.atlas", "--max-size", "32"}),
                      "'s.png' stays a page of 40x8, over --max-size 32"));
  BOOST_TEST(contains(run({"bake", "s.atlas", "-o", "out", "--padding", "4", "--pot"}).out,
                      "There was nothing to pack with --padding, --pot"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace real_folders_test
