// tests/browser opens a viewer of the real limit's size.
#include <fmt/format.h>

#include "html/reports.hpp"
#include "model/diagnostics.hpp"
#include "support/project.hpp"

namespace viewer_size_test {

using namespace support;

std::string viewer_within(size_t most_bytes) {
  baker::Workers workers(2);
  return baker::inspect_html(baker::BakedFile("out.atlasbin", workers), most_bytes);
}

BOOST_FIXTURE_TEST_SUITE(viewer_size, Project)

BOOST_AUTO_TEST_CASE(many_sprites_fit_in_less_than_their_names_and_too_many_are_refused) {
  std::string entries;
  for (int i = 0; i < 4000; ++i) {
    entries += fmt::format("characters/villagers/blacksmith/hammering/{}x:{},0,1,1\n", i, i % 64);
  }
  write_sheet("a", noise(64, 64), entries);
  bake({"a.atlas"});
  BOOST_TEST_REQUIRE(entries.size() > 200'000U);
  BOOST_TEST(viewer_within(150'000).size() <= 150'000U);
  BOOST_CHECK_THROW(viewer_within(70'000), baker::LocatedError);
}

BOOST_AUTO_TEST_CASE(a_page_fits_even_if_its_sampled_rows_are_its_emptiest) {
  Picture page = noise(256, 1024);
  for (int y = 64; y < 1024; y += 128) page.fill(0, y, 256, 8, 0);
  write_sheet("a", page, "");
  bake({"a.atlas"});
  BOOST_TEST(viewer_within(300'000).size() <= 300'000U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace viewer_size_test
