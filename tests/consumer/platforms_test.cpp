#include "consumer/consumer.hpp"

namespace platforms_test {

using namespace support;
using atlasbin::PageFormat;

/// The first code block in this language, under "Desktop, phone and web" in cmake/README.md.
std::string from_manual(const std::string& language) {
  const std::string manual = Project::read(SOURCE_FOLDER "/cmake/README.md");
  const std::string fence = "```" + language + '\n';
  const size_t start = manual.find(fence, manual.find("## Desktop, phone and web"));
  BOOST_TEST_REQUIRE(start != std::string::npos);
  const std::string rest = manual.substr(start + fence.size());
  return rest.substr(0, rest.find("```"));
}

const std::string game = R"(
#include <cstdio>
#include "art.h"
int main(int, char** argv) {
  const auto file = atlasbin::File::open(argv[1]);
  const auto hero = file->get(art::sprites::root::hero);
  const atlasbin::Quad quad = hero->quad(100, 80);
  std::printf("%d pixels at %g,%g sized %gx%g", hero->rect.width, quad.x, quad.y, quad.width, quad.height);
})";

BOOST_FIXTURE_TEST_SUITE(platforms, Consumer)

BOOST_AUTO_TEST_CASE(the_manuals_project_bakes_one_folder_three_ways_for_one_game) {
  write("game/CMakeLists.txt", from_manual("cmake"));
  write("game/web.ini", from_manual("ini"));
  write("game/game.cpp", game);
  write("game/art/hero.png", Picture(32, 48, red));
  write("game/art/pixels/coin.png", noise(8, 8));
  write("game/art/backgrounds/sky.png", Picture(64, 64, blue));
  write("game/art/atlasbin.ini", "[hero.png]\npivot = 0.5 1\n[pixels]\nformat = rgba8\n");
  configure("game", "-G Ninja");
  BOOST_TEST(!contains(build(), "warning"));

  struct Platform {
    std::string name, hero_pixels;
    PageFormat hero, sky;
    int levels;
  };
  for (const Platform& platform :
       {Platform{"desktop", "32", PageFormat::bc7, PageFormat::bc7, 3},
        Platform{"phone", "16", PageFormat::astc4x4, PageFormat::astc4x4, 3},
        Platform{"web", "32", PageFormat::rgba8, PageFormat::original, 1}}) {
    BOOST_TEST_INFO_SCOPE(platform.name);
    const std::string path = "my build/" + platform.name + "/art.atlasbin";
    BOOST_TEST(must("'my build/game' '" + path + "'") ==
               platform.hero_pixels + " pixels at 84,32 sized 32x48");
    const auto file = open(path);
    const auto page_for = [&](const char* sprite) { return file.pages()[file.find(sprite)->page]; };
    BOOST_CHECK(page_for("hero").format == platform.hero);
    BOOST_CHECK(page_for("sky").format == platform.sky);
    BOOST_CHECK(page_for("coin").format == PageFormat::rgba8);
    BOOST_TEST(page_for("hero").levels == platform.levels);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace platforms_test
