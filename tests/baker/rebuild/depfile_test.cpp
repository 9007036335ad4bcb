#include <boost/test/data/test_case.hpp>

#include "support/project.hpp"

namespace depfile_test {

using namespace support;

const Words tools{"make", "ninja"};

struct PlainBuild : Project {
  static void start(const std::string& inputs) {
    const std::string bake = "'" ATLASBIN_PROGRAM "' bake " + inputs + " -o out --depfile out.d\n";
    write("Makefile", "out:\n\t" + bake + "-include out.d\n");
    write("build.ninja", "rule bake\n  command = " + bake + "  depfile = out.d\nbuild out: bake\n");
  }

  static bool bakes(const std::string& tool) {
    return static_cast<bool>(contains(must(tool), "Baked "));
  }

  static void check_bakes_once(const std::string& tool) {
    BOOST_TEST(bakes(tool));
    BOOST_TEST(!bakes(tool));
  }
};

BOOST_FIXTURE_TEST_SUITE(depfile, PlainBuild)

BOOST_DATA_TEST_CASE(edits_additions_and_removals_bake_once, tools, tool) {
  write_sheet("art/a b", noise(4, 4), "");
  start("art");
  check_bakes_once(tool);
  write("art/a b.png", noise(2, 2));
  check_bakes_once(tool);
  write_sheet("art/sub/c", noise(4, 4), "");
  check_bakes_once(tool);
  fs::remove_all("art/sub");
  check_bakes_once(tool);
  BOOST_TEST(open("out").pages().size() == 1U);

  fs::create_directory_symlink("../later", "art/link");
  must(tool);
  write_sheet("later/d", noise(4, 4), "");
  check_bakes_once(tool);
}

BOOST_DATA_TEST_CASE(no_folder_is_taken_for_something_else, tools, tool) {
  for (const std::string name :
       {"art", "define", "export", "~", "ends ", "ui (old)", "a#b", "a$b", "a\u200Bb"}) {
    BOOST_TEST_INFO_SCOPE(name);
    write_sheet(name + "/a", noise(4, 4), "");
    write(name + ".cpp", "#error the folder was taken for a program\n");
    write("input", name);
    start("\"$$(cat input)\"");
    fs::remove("out");
    fs::remove("out.d");
    check_bakes_once(tool);
    fs::last_write_time(name + ".cpp", fs::file_time_type::clock::now());
    write(name + "/a.png", noise(2, 2));
    check_bakes_once(tool);
  }
}

BOOST_DATA_TEST_CASE(a_name_that_cannot_be_written_bakes_every_time, tools, tool) {
  start("art");
  for (const char character : std::string_view("'&*\";|:=%([,!@~")) {
    BOOST_TEST_INFO_SCOPE(character);
    const std::string stem = std::string("art/a") + character + "b";
    write_sheet(stem, noise(1, 1), "");
    const bool warned = static_cast<bool>(contains(must(tool), "warning: a depfile cannot hold"));
    BOOST_TEST(bakes(tool) == warned);
    write(stem + ".png", noise(2, 2));
    must(tool);
    BOOST_TEST(open("out").pages()[0].width == 2);
    fs::remove_all("art");
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace depfile_test
