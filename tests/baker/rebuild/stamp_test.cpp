#include <functional>

#include "bake.hpp"
#include "rebuild/stamp.hpp"
#include "support/project.hpp"
#include "system/file_state.hpp"

namespace stamp_test {

using namespace support;

const std::string program = "'" ATLASBIN_PROGRAM "'";

struct Stamped : Project {
  bool bakes(const Words& more = {}) const {
    Words words{"bake", "-o", "out", "--stamp", "stamp"};
    words.insert(words.end(), arguments.begin(), arguments.end());
    words.insert(words.end(), more.begin(), more.end());
    const Outcome outcome = run(words);
    BOOST_TEST_REQUIRE(outcome.code == 0, outcome.err);
    return !outcome.out.empty();
  }

  /// The command must cause just one bake, which gives what a fresh one does.
  void check_rebakes(const std::string& command) const {
    BOOST_TEST_INFO_SCOPE(command);
    must(command);
    BOOST_TEST(bakes());
    BOOST_TEST(!bakes());
    BOOST_CHECK(read("out") == bake_to("fresh", arguments));
  }

  /// Images of one file size, so that a stamp cannot go by that.
  static void write_version(const std::string& folder, uint32_t seed) {
    write_sheet(folder + "/a", noise(4, 4, seed), "s:0,0,4,4\n");
  }

  Words arguments{"art"};
};

BOOST_FIXTURE_TEST_SUITE(stamp, Stamped)

BOOST_AUTO_TEST_CASE(with_nothing_to_do_nothing_is_written) {
  write_version("art", 1);
  arguments = {"art", "--header", "art/gen/ids.h"};
  BOOST_TEST(bakes());
  const auto states = [] {
    return std::array{baker::state_of("out"), baker::state_of("stamp"),
                      baker::state_of("art/gen/ids.h")};
  };
  const auto before = states();
  must("touch art/notes.txt art/a.png~ art/.a.atlas.swp art/other.atlasbin");
  BOOST_TEST(!bakes({"-j", "3"}));
  BOOST_CHECK(states() == before);
}

BOOST_AUTO_TEST_CASE(older_files_and_swapped_folders_are_changes) {
  for (uint32_t version = 1; version <= 6; ++version) {
    write_version("v" + std::to_string(version), version);
  }
  must("touch -d 2001-01-01 v*/* v*");
  check_rebakes("cp -pr v1 art");
  check_rebakes("cp -p v2/a.png art/a.png");
  check_rebakes("mv v3/a.png art/a.png");
  check_rebakes("mv art old && mv v4 art");
  check_rebakes("rm -r art && ln -s v5 art");
  check_rebakes("ln -sfn v6 art");
}

BOOST_AUTO_TEST_CASE(a_repointed_link_is_a_change_wherever_it_lies) {
  write_version("v1", 1);
  write_version("v2", 2);
  write("art/a.atlas", "1\n1\n");
  write("art/s.xml", sprites_xml({entry("s", "0;0;1;1", "", "../tex/a.png")}));
  arguments = {"art", "-I", "more"};
  check_rebakes("ln -s v1 more && ln -s v1 tex");
  check_rebakes("ln -sfn v2 more");
  check_rebakes("ln -sfn v2 tex");
  check_rebakes("ln -s ../v1 art/one && ln -s ../v1 art/two");
  check_rebakes("ln -sfn ../v2 art/two");
}

BOOST_AUTO_TEST_CASE(a_look_up_that_would_now_succeed_is_a_change) {
  write("list.xml", sprites_xml({entry("s", "0;0;1;1", "", "deep/er/t.dat")}));
  write("late/deep/er/t.dat", noise(1, 1, 1));
  write("2", noise(1, 1, 2));
  write("3", noise(1, 1, 3));
  arguments = {"list.xml", "-I", "early", "-I", "late"};
  check_rebakes("mkdir -p early/deep/er");
  check_rebakes("cp 2 early/deep/er/T.DAT");
  check_rebakes("mkdir -p deep/er && cp 3 deep/er/t.dat");
}

BOOST_AUTO_TEST_CASE(a_folder_that_stops_being_a_build_folder_is_a_change) {
  write_version("art", 1);
  write_version("art/build", 2);
  check_rebakes("touch art/build/CMakeCache.txt");
  must("touch art/build/CMakeCache.txt");
  BOOST_TEST(!bakes());
  check_rebakes("rm art/build/CMakeCache.txt");
}

BOOST_AUTO_TEST_CASE(options_outputs_and_the_stamp_itself_count) {
  write_version("art", 1);
  BOOST_TEST(bakes());
  BOOST_TEST(bakes({"--premultiply"}));
  BOOST_TEST(bakes());
  check_rebakes("rm out");
  check_rebakes("truncate -s 100 out");
  check_rebakes("truncate -s -1 stamp");
  check_rebakes("truncate -s 20 stamp");
}

BOOST_AUTO_TEST_CASE(art_that_is_passed_over_is_announced_when_it_comes) {
  write_version("art", 1);
  const Words words{"bake", "art", "-o", "out", "--stamp", "stamp"};
  BOOST_TEST(bakes());
  write("art/new.psd", "8BPS");
  BOOST_TEST(contains(run(words).out, "Passed over 1 .psd file"));
  write("art/new.psd", "8BPS and more");
  BOOST_TEST(!bakes());
  check_rebakes("rm art/new.psd");
}

BOOST_AUTO_TEST_CASE(after_a_warning_a_file_of_any_name_is_a_change) {
  write_version("art", 1);
  const Words words{"bake", "art", "-o", "art/out", "--stamp", "art/stamp", "--exclude", "*.txt"};
  BOOST_TEST(contains(run(words).err, "matches nothing"));
  BOOST_TEST(run(words).out == "");
  write("art/notes.txt", "");
  const Outcome mended = run(words);
  BOOST_TEST(mended.err == "");
  BOOST_TEST(contains(mended.out, "Baked"));
}

BOOST_AUTO_TEST_CASE(a_stamp_does_not_vouch_for_what_a_racing_bake_wrote) {
  write_version("art", 1);
  write_sheet("other/a", noise(4, 4, 2), "t:0,0,4,4\n");
  baker::BakeOptions options;
  options.inputs = {"art"};
  options.output = "out";
  options.header = "ids.h";
  options.stamp = "stamp";
  for (const Words& rival : {Words{"-o", "out"}, Words{"-o", "rival", "--header", "ids.h"}}) {
    baker::Dependencies seen = baker::bake(options, [](auto... /*progress*/) {}).dependencies;
    BOOST_TEST(seen.still_hold());
    // As if the rival's files had landed just before this bake looked at its outputs.
    Words words{"bake", "other"};
    words.insert(words.end(), rival.begin(), rival.end());
    BOOST_TEST_REQUIRE(run(words).code == 0);
    for (const char* output : {"out", "ids.h"}) seen.files.at(output) = baker::state_of(output);
    baker::write_stamp("stamp", 0, seen);
    BOOST_TEST(!baker::read_stamp("stamp", 0).value().still_hold());
  }
}

BOOST_AUTO_TEST_CASE(an_edit_during_the_bake_calls_for_another) {
  baker::BakeOptions options;
  options.inputs = {"art"};
  options.output = "out";
  options.depfile = "out.d";
  write("Makefile", "out:\n\tfalse\n-include out.d\n");
  for (const bool edited : {false, true}) {
    write_version("art", 1);
    const baker::BakeResult result = baker::bake(options, [&](auto... /*progress*/) {
      if (edited) write("art/a.png", noise(4, 4, 2));
    });
    BOOST_TEST(page_of(open("out"), 0) == noise(4, 4, 1));
    BOOST_TEST(result.dependencies.still_hold() == !edited);
    BOOST_TEST(shell("make -q").code == (edited ? 1 : 0));
  }
}

BOOST_AUTO_TEST_CASE(watching_outlives_failed_bakes) {
  write_version("new", 1);
  write_version("newer", 2);
  // Each change waits for the line that the one before it causes.
  const std::string lines =
      shell("mkfifo lines; timeout 60 " + program +
            " bake art -o out --watch >lines 2>&1 & "
            "next() { read -r line && echo \"$line\"; case $line in Baked*) read -r _;; esac; }; "
            "{ next; next; mv new art; next; printf \"1\\n1\\ns:0,0,1,1\" >.draft; mv .draft "
            "art/b.atlas; next; "
            "mv art/b.atlas gone; next; mv newer/a.png art; next; kill $!; } <lines")
          .out;
  size_t at = 0;
  for (const char* part : {"Watching", "cannot find the input", "Baked out", "art/b.atlas:1: error",
                           "Baked out", "Baked out"}) {
    at = lines.find(part, at);
    BOOST_TEST_REQUIRE(at++ != std::string::npos, lines);
  }
  BOOST_TEST(page_of(open("out"), 0) == noise(4, 4, 2));
}

BOOST_AUTO_TEST_CASE(watching_tries_again_when_it_could_not_write) {
  write_version("art", 1);
  write("blocked", "");
  const std::string lines = shell("mkfifo lines; timeout 60 " + program +
                                  " bake art -o blocked/out --watch >lines 2>&1 & "
                                  "{ read -r watching; read -r error; rm blocked; read -r baked; "
                                  "kill $!; } <lines; echo $error $baked")
                                .out;
  BOOST_TEST(contains(lines, "cannot write the file"));
  BOOST_TEST(contains(lines, "Baked blocked/out"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace stamp_test
