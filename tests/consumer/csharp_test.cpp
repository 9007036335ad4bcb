#include "consumer/consumer.hpp"
#include "support/hand_made.hpp"
#include "support/one_page.hpp"
#include "text/fonts.hpp"

namespace csharp_test {

using namespace support;

/// Compiles a program with the installed binding, and runs it under Mono.
std::string run_csharp(const std::string& program) {
  Project::must(
      "mcs -warn:4 -warnaserror -codepage:utf8 -out:program.exe "
      "'moved prefix/share/atlasbin/csharp/Atlasbin.cs' '" PROGRAMS_FOLDER "/" +
      program + "'");
  return Project::must("LC_ALL=C.UTF-8 LD_LIBRARY_PATH=shared/lib mono program.exe");
}

BOOST_FIXTURE_TEST_SUITE(csharp, Consumer)

BOOST_AUTO_TEST_CASE(structs_and_enums_agree_with_c) {
  const std::string checks = run_csharp("Layouts.cs");
  BOOST_TEST(contains(checks, "offsetof(atlasbin_sprite, has_key)"));
  write("layouts.c", checks);
  must("cc -std=c11 -fsyntax-only -I'moved prefix/include' layouts.c");
}

BOOST_AUTO_TEST_CASE(a_game_reads_sprites_animations_and_pages) {
  install_shared_runtime();
  hero_and_ogre().write();
  snow_and_sand().write("groups.atlasbin");
  one_page_file(atlasbin::PageFormat::bc3, {noise(20, 12), noise(10, 6)});
  const Picture picture = noise(30, 20);
  write_sheet("a", picture, "狐:1,2,3,4\n");
  bake_to("資産", {"a.atlas"});
  write_mono(U"?a狐😀", "kerning first=97 second=29392 amount=-2\n");
  write("art/body.ttf", font_file("body"));
  write("art/panel.png", picture);
  write("art/atlasbin.ini", "[panel.png]\nslice = 1 2 3 4\nbox.hit = 5 6 7 8\n");
  bake_to("text.atlasbin", {"art"});

  BOOST_TEST(run_csharp("Game.cs") == R"(4 Straight 3 3
hit 2 idle 30
1 True False True
2 97 12 True False
95
True 1 False False
Ambiguous a
OutOfRange the file has no record at this position
ArgumentNullException
2 levels/sand 4 p3
True 2 False
Rgba8 1 8192 True True 256
OutOfRange the file has no record at this position
8 7.5 4.5 3
True 3.5 96.5 2.5
BufferTooSmall the buffer or its stride is too small
ObjectDisposedException
ObjectDisposedException
狐 狐 3 a.png
Bc3 2 240 96
1 mono 8 20 -2
97 True 12
4 21 12 22 18
8 True 3
body
CannotOpen gone
NotAtlasbin not an .atlasbin file
)");
  BOOST_CHECK(read("font.ttf") == font_file("body"));
  BOOST_CHECK(read("page.rgba") ==
              std::string_view(reinterpret_cast<const char*>(picture.pixels.data()), 30 * 20 * 4));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace csharp_test
