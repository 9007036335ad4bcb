#include "runtime/c_api_checks.h"
#include "support/hand_made.hpp"
#include "support/one_page.hpp"

namespace c_api_test {

using namespace support;

extern "C" void c_check(int passed, const char* condition, const char* file, int line) {
  BOOST_TEST(passed != 0, file << ":" << line << ": " << condition);
}

BOOST_FIXTURE_TEST_SUITE(c_api, Project)

BOOST_AUTO_TEST_CASE(c_reads_everything) {
  write("a.png", Picture(16, 8).fill(4, 2, 2, 4, red).fill(8, 0, 8, 8, rgba(1, 2, 3)));
  write("a.atlas", "1\n2\ntree:1,0,3,4,1,4\nboth:0,0,1,1\n");
  write("s.xml", sprites_xml({entry("both", "0;0;1;1"), entry("walk", "0;0;1;1"),
                              entry("walk", "8;0;8;8", "index='5' transparent='1;2;3'")}));
  write("f.ttf", font_file("glyphs"));
  write("g.xml", "<globalconfig><font name='f' file='f.ttf'/></globalconfig>");

  bake_to("plain", {".", "--compress", "none"});
  c_check_plain_file("plain");
  const std::string packed = bake_to("packed", {".", "--repack", "--premultiply"});
  c_check_packed_file(packed.data(), packed.size());
}

BOOST_AUTO_TEST_CASE(c_plays_and_draws) {
  hero_and_ogre().write();
  c_check_hero_and_ogre("hand.atlasbin");
}

BOOST_AUTO_TEST_CASE(c_reads_groups_companions_and_exact_measures) {
  snow_and_sand().write();
  c_check_snow_and_sand("hand.atlasbin");
}

BOOST_AUTO_TEST_CASE(c_reads_the_levels_of_a_page_in_a_gpus_format) {
  one_page_file(atlasbin::PageFormat::bc7, {noise(20, 12), noise(10, 6)}, baker::Compression::none);
  c_check_levels("page.atlasbin");
}

BOOST_AUTO_TEST_CASE(c_loads_and_streams) {
  write_sheet("art/a", Picture(1024, 512, red), "s:0,0,1,1\n");
  write_sheet("art/b", Picture(4, 2, rgba(1, 2, 3)), "s:0,0,1,1\n");
  write("art/atlasbin.ini", "[b.*]\ngroup = small\nmips = 1\n");
  bake_to("two_pages", {"art"});
  c_check_loader("two_pages");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace c_api_test
