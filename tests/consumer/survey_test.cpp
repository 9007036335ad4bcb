// cmake/cross.sh compares other platforms with what the survey prints here, so that must be right.
#include <libdeflate.h>

#include "consumer/consumer.hpp"
#include "fixtures/features_art.hpp"

namespace survey_test {

using namespace support;

BOOST_FIXTURE_TEST_SUITE(survey, Consumer)

BOOST_AUTO_TEST_CASE(c_and_cxx_print_the_art_of_the_fixtures) {
  configure(PROGRAMS_FOLDER "/survey", "-G Ninja");
  build();
  const std::string files = " '" SOURCE_FOLDER "'/tests/fixtures/*.atlasbin";
  const std::string printed = must("'my build/survey'" + files);
  BOOST_TEST(must("'my build/survey_in_c'" + files) == printed);

  const Picture mip = features::two_squares(24);
  const uint32_t sum = libdeflate_adler32(1, mip.pixels.data(), 4 * mip.pixels.size());
  BOOST_TEST(contains(printed, fmt::format("  48x24 {:08x}\n", sum)));
  BOOST_TEST(contains(printed, "group squares of 7 pages"));
  BOOST_TEST(contains(printed, " at 97.75,76.5 sized 4x3\n"));

  // Each way to load gives the same bytes, for the 13 fixtures that have pixels.
  write("printed", printed);
  BOOST_TEST(must(R"(grep -cE '^decoded (.*) loaded \1 polled \1 polled alone \1$' printed)") ==
             "13\n");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace survey_test
