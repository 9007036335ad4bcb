#include <boost/test/data/test_case.hpp>

#include "baker/diff/two_bakes.hpp"

namespace blank_companions_test {

using namespace support;

BOOST_FIXTURE_TEST_SUITE(blank_companions, TwoBakes)

BOOST_DATA_TEST_CASE(a_companion_comes_and_goes_with_its_file_and_not_with_its_page,
                     Words({"rgba8", "bc1", "bc3", "bc7", "astc6x6"}), format) {
  fs::remove_all("art");
  write("art/atlasbin.ini", "[*.png]\ncompanion = _n\nformat = " + format + "\n");
  write("art/hero.png", Picture(21, 21, red));
  write("art/hero_n.png", Picture(21, 21, blue));
  write("art/rock.png", Picture(22, 22, green));
  const Words apart{"--max-size", "40"};
  BOOST_TEST_REQUIRE(bake({"art", "--max-size", "40"}).pages().size() == 3U);
  BOOST_TEST_REQUIRE(bake({"art"}).pages().size() == 2U);

  for (const auto& [before, after] : {std::pair(apart, Words{}), {{}, apart}}) {
    compare({}, before);
    fs::rename("new", "old");
    BOOST_TEST(compare({"--ignore-layout"}, after).out.starts_with("No differences."));
  }

  write("art/rock_n.png", Picture(22, 22, blue));
  for (const Words& after : {apart, Words{}}) {
    BOOST_TEST(
        compare({"--ignore-layout", "--html", "r.html"}, after)
            .out.starts_with("added   companion \"root\" \"rock\" \"_n\"\n1 companion added."));
    BOOST_TEST(contains(run({"diff", "new", "old"}).out, "1 companion removed"));
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace blank_companions_test
