#include "support/project.hpp"

namespace loose_test {

using namespace support;
using atlasbin::Status;

BOOST_FIXTURE_TEST_SUITE(loose, Project)

BOOST_AUTO_TEST_CASE(images_join_the_atlas_of_their_folder_and_fonts_are_named_by_path) {
  write("art/logo.png", noise(5, 4, 1));
  write("art/ui/ok v1.2.PNG", noise(3, 3, 2));
  write("art/ui/deep/ok.jpeg", noise(2, 6, 3));
  write("art/fonts/Title.otf", font_file("glyphs"));
  const auto file = bake({"art"});
  BOOST_TEST(atlas_names(file) == (Words{"root", "ui", "ui/deep"}));
  BOOST_TEST(page_names(file) == Words{"packed-000.png"});
  BOOST_TEST(picture_of(file, *file.find("root", "logo")) == noise(5, 4, 1));
  BOOST_TEST(picture_of(file, *file.find("ui", "ok v1.2")) == noise(3, 3, 2));
  BOOST_CHECK((file.find("ui/deep", "ok")->size == atlasbin::Size{2, 6}));
  BOOST_TEST(file.find_font("fonts/Title").status() == Status::ok);
}

BOOST_AUTO_TEST_CASE(files_given_directly_are_told_by_content) {
  write("art/a.png", noise(2, 2));
  write("art/b.dat", noise(3, 3));
  write("art/type", font_file("glyphs"));
  const auto file = bake({"art/a.png", "art/b.dat", "art/type"});
  BOOST_TEST(atlas_names(file) == Words{"root"});
  BOOST_TEST(picture_of(file, "b") == noise(3, 3));
  BOOST_TEST(file.find_font("type").status() == Status::ok);
  BOOST_TEST(atlas_names(bake({"art/a.png", "--root", "."})) == Words{"art"});

  write("hero.psd", std::string("8BPS\0\1\0\0", 8));
  write("icon.svg", "<svg/>");
  BOOST_TEST(contains(errors_of({"hero.psd"}), "hero.psd: error: the file is in Photoshop format"));
  BOOST_TEST(
      contains(errors_of({"icon.svg"}), "icon.svg: error: atlasbin does not read .svg files"));
}

BOOST_AUTO_TEST_CASE(what_a_description_names_is_not_loose) {
  write_sheet("art/ui", noise(4, 4), "s:0,0,2,2\n");
  write("art/ui/extra.png", noise(3, 3));
  write("art/f.ttf", font_file("glyphs"));
  write("art/g.xml", "<globalconfig><font name='title' file='F.TTF'/></globalconfig>");
  fs::rename("art/ui.png", "art/ui/real.png");
  fs::create_symlink("ui/real.png", "art/ui.png");
  write("more/never.png", noise(1, 1));
  const auto file = bake({"art", "art/ui.png", "-I", "more"});
  BOOST_TEST(atlas_names(file) == Words{"ui"});
  BOOST_TEST(file.sprites().size() == 2U);
  BOOST_TEST(file.fonts().size() == 1U);
  BOOST_TEST(page_names(file) == (Words{"packed-000.png", "ui.png"}));
  BOOST_TEST(page_of(file, 1) == noise(4, 4));

  write("art/ui/s.bmp", noise(1, 1));
  BOOST_TEST(contains(warnings_of({"art"}), "art/ui/s.bmp: warning: a description already gives"));
  BOOST_TEST(picture_of(open("out.atlasbin"), "s.bmp") == noise(1, 1));
}

BOOST_AUTO_TEST_CASE(input_folders_are_told_apart_by_a_root) {
  write("art/hero/idle.png", noise(2, 2));
  write("art/orc/idle.png", noise(3, 3));
  BOOST_TEST(contains(errors_of({"art/hero", "art/orc"}), "tell them apart with --root"));
  BOOST_TEST(atlas_names(bake({"art/hero", "art/orc", "--root", "art"})) == (Words{"hero", "orc"}));
}

BOOST_AUTO_TEST_CASE(nothing_is_dropped_in_silence) {
  write("art/a.png", noise(2, 2));
  for (const char* name : {"a.psd", "b.PSD", "c.dds", "readme.txt", "wip/d.psd"}) {
    write(fs::path("art") / name, "x");
  }
  write("art/package.json", "{\"name\": \"game\", // not even JSON");
  const Outcome outcome = run({"bake", "art", "-o", "out", "--exclude", "wip", "--strict"});
  BOOST_TEST(contains(outcome.out, "\nPassed over 1 .dds file, 2 .psd files\n"));
  BOOST_TEST(
      contains(errors_of({"art/wip"}), "there is nothing to bake in any input, only 1 .psd file;"));

  write("list.xml", "<globalconfig/>");
  write("art/unfetched.json", "version https://git-lfs.github.com/spec/v1\n");
  const std::string warnings = warnings_of({"art", "art/wip", "list.xml"});
  BOOST_TEST(contains(warnings, "art/wip: warning: this input gives nothing"));
  BOOST_TEST(contains(warnings, "list.xml: warning: this input gives nothing"));
  BOOST_TEST(contains(warnings, "unfetched.json:1: warning: this may have been a description"));
}

BOOST_AUTO_TEST_CASE(without_pixels_loose_images_are_counted_and_left) {
  write_sheet("art/a", noise(2, 2), "s:0,0,1,1\n");
  write("art/b.png", noise(2, 2));
  BOOST_TEST(
      contains(run({"bake", "art", "-o", "out", "--no-pixels"}).out, "Passed over 1 .png file\n"));
  BOOST_TEST(page_names(open("out")) == Words{"a.png"});
}

BOOST_AUTO_TEST_CASE(every_damaged_image_is_named_and_the_previous_output_stays) {
  for (uint32_t i = 0; i < 300; ++i) write("art/" + std::to_string(i) + ".png", noise(2, 2, i));
  const std::string previous = bake_to("out", {"art"});
  write("art/7.png", read("art/7.png").substr(0, 50));
  write("art/150.png", "");
  write("art/299.png", "GIF89a");
  const Outcome outcome = run({"bake", "art", "-o", "out", "-j", "3"});
  BOOST_TEST(outcome.code == 2);
  BOOST_TEST(contains(outcome.err, "art/7.png: error: the PNG is damaged"));
  BOOST_TEST(contains(outcome.err, "art/150.png: error: the file is empty"));
  BOOST_TEST(contains(outcome.err, "art/299.png: error: the GIF is damaged"));
  BOOST_CHECK(read("out") == previous);
}

BOOST_AUTO_TEST_CASE(the_bytes_follow_from_the_art_alone) {
  for (const std::string top : {"one", "some/other"}) {
    for (uint32_t i = 0; i < 40; ++i) {
      write(top + "/" + std::to_string(i % 3) + "/s" + std::to_string(i) + ".png",
            noise(3, 5, i % 30));
    }
  }
  BOOST_CHECK(bake_to("1", {"one", "-j", "1"}) ==
              bake_to("2", {"some/other/2", "some/other/", "-j", "4"}));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace loose_test
