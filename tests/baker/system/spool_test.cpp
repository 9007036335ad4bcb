#include "support/project.hpp"

namespace spool_test {

using namespace support;

BOOST_FIXTURE_TEST_SUITE(spool, Project)

BOOST_AUTO_TEST_CASE(the_spool_goes_in_tmpdir_and_leaves_nothing) {
  write_sheet("art/a", noise(8, 8), "s:0,0,8,8\n");
  const std::string command = " '" ATLASBIN_PROGRAM "' bake art -o out.atlasbin";
  const Outcome missing = shell("TMPDIR='my tmp'" + command);
  BOOST_TEST(missing.code != 0);
  BOOST_TEST(contains(missing.out, "the temporary folder my tmp: No such file or directory; set"));

  fs::create_directory("my tmp");
  const auto long_ago = fs::last_write_time("my tmp") - std::chrono::hours(1);
  fs::last_write_time("my tmp", long_ago);
  must("TMPDIR='my tmp'" + command);
  BOOST_CHECK(fs::last_write_time("my tmp") != long_ago);
  BOOST_TEST(fs::is_empty("my tmp"));
  BOOST_TEST(picture_of(open("out.atlasbin"), "s") == noise(8, 8));

  must("TMPDIR=" + command);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace spool_test
