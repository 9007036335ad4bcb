#include <sys/stat.h>

#include "support/project.hpp"

namespace outputs_test {

using namespace support;

const std::string program = "'" ATLASBIN_PROGRAM "'";

size_t files_in(const fs::path& folder) {
  return static_cast<size_t>(
      std::distance(fs::directory_iterator(folder), fs::directory_iterator()));
}

/// Art whose index is large and whose pixels are few, so that only the output can meet a size
/// limit.
std::string bake_previous_output() {
  Project::write_sheet("a", Picture(2, 2, red), "old:0,0,1,1\n");
  std::string previous = Project::bake_to("out/a.atlasbin", {"a.atlas", "--header", "out/a.h"});
  std::string entries;
  for (int i = 0; i < 5000; ++i) entries += "s" + std::to_string(i) + ":0,0,1,1\n";
  Project::write_sheet("a", Picture(2, 2, red), entries);
  return previous;
}

BOOST_FIXTURE_TEST_SUITE(outputs, Project)

BOOST_AUTO_TEST_CASE(a_write_that_fails_leaves_the_previous_outputs_whole) {
  const std::string previous = bake_previous_output();
  const std::string header = read("out/a.h");
  const Outcome full = shell("trap '' XFSZ; ulimit -f 64; " + program +
                             " bake a.atlas -o out/a.atlasbin --header out/a.h");
  BOOST_TEST(full.code == 2);
  BOOST_TEST(contains(full.out, "out/a.atlasbin: error: cannot write the file"));

  const Outcome blocked = run(
      {"bake", "a.atlas", "-o", "out/a.atlasbin", "--header", "out/a.h", "--depfile", "a.png/a.d"});
  BOOST_TEST(contains(blocked.err, "a.png/a.d: error: cannot write the file"));

  BOOST_CHECK(read("out/a.atlasbin") == previous);
  BOOST_TEST(read("out/a.h") == header);
  BOOST_TEST(files_in("out") == 2U);
}

BOOST_AUTO_TEST_CASE(kills_in_mid_write_leave_the_output_whole_and_no_pile_of_partial_files) {
  const std::string previous = bake_previous_output();
  // Passing the size limit kills the process on the spot.
  for (int i = 0; i < 3; ++i) {
    BOOST_TEST(
        shell("ulimit -c 0; ulimit -f 64; " + program + " bake a.atlas -o out/a.atlasbin").code >
        128);
  }
  BOOST_CHECK(read("out/a.atlasbin") == previous);
  BOOST_TEST(files_in("out") == 3U);

  write("a.atlas", "1\n1\nold:0,0,1,1\n");
  BOOST_CHECK(bake_to("out/a.atlasbin", {"a.atlas"}) == previous);
  BOOST_TEST(files_in("out") == 2U);
}

BOOST_AUTO_TEST_CASE(bakes_to_one_path_all_succeed_and_leave_one_valid_file) {
  write_sheet("a", noise(400, 400), "");
  write_sheet("b", noise(300, 300), "");
  const std::string bake = program + " bake $name.atlas -q --compress none -o out/x || echo failed";
  BOOST_TEST(must("for name in a b a b a b a b; do (" + bake + ") & done; wait") == "");
  BOOST_TEST(run({"verify", "out/x"}).code == 0);
  BOOST_TEST(files_in("out") == 1U);
}

BOOST_AUTO_TEST_CASE(a_game_that_has_the_old_file_mapped_keeps_running) {
  write_sheet("a", noise(200, 200), "");
  const auto old_file = bake({"a.atlas"});
  write_sheet("a", noise(2, 2), "");
  BOOST_TEST(page_of(bake({"a.atlas"}), 0) == noise(2, 2));
  BOOST_TEST(page_of(old_file, 0) == noise(200, 200));
}

BOOST_AUTO_TEST_CASE(an_output_that_is_an_input_is_refused) {
  write_sheet("art/a", noise(2, 2), "");
  fs::create_symlink("art/a.png", "link");
  for (const char* path : {"art/a.atlas", "art/../art/a.png", "link"}) {
    BOOST_TEST(contains(run({"bake", "art", "-o", path}).err, "the output is also the input"));
    BOOST_TEST(contains(errors_of({"art", "--header", path}), "the output is also the input"));
  }
  BOOST_TEST(
      contains(errors_of({"art", "--depfile", "./never.atlasbin"}), "two outputs have this path"));
  BOOST_TEST(
      contains(errors_of({"art", "--stamp", "Never.atlasbin"}), "two outputs have this path"));
  BOOST_TEST(page_of(bake({"art"}), 0) == noise(2, 2));
  BOOST_TEST(run({"inspect", "out.atlasbin", "--html", "./out.atlasbin"}).code == 2);
  BOOST_TEST(run({"diff", "out.atlasbin", "out.atlasbin", "--html", "out.atlasbin"}).code == 2);
  BOOST_TEST(run({"verify", "out.atlasbin"}).code == 0);
}

BOOST_AUTO_TEST_CASE(only_ordinary_files_are_replaced_and_links_are_followed) {
  write_sheet("a", noise(2, 2), "");
  BOOST_TEST_REQUIRE(mkfifo("pipe", 0600) == 0);
  BOOST_TEST(contains(run({"bake", "a.atlas", "-o", "pipe"}).err, "a folder or a device"));
  BOOST_TEST(contains(run({"bake", "a.atlas", "-o", "."}).err, "a folder or a device"));
  BOOST_TEST(contains(errors_of({"pipe"}), "cannot read the file"));

  write("real", "");
  fs::create_symlink("real", "link");
  bake_to("link", {"a.atlas"});
  BOOST_TEST(fs::is_symlink("link"));
  BOOST_TEST(run({"verify", "real"}).code == 0);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace outputs_test
