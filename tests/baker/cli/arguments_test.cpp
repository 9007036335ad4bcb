#include "support/project.hpp"

namespace arguments_test {

using namespace support;

BOOST_FIXTURE_TEST_SUITE(arguments, Project)

BOOST_AUTO_TEST_CASE(every_command_has_help_with_examples) {
  for (const std::string command : {"bake", "inspect", "verify", "unpack", "diff"}) {
    BOOST_TEST(contains(run({"--help"}).out, "  atlasbin " + command));
    const Outcome help = run({command, "--help"});
    BOOST_TEST(help.code == 0);
    BOOST_TEST(contains(help.out, "Examples:\n  atlasbin " + command));
  }
  BOOST_TEST(contains(run({"--version"}).out, "atlasbin 3."));
  BOOST_TEST(run({}).code == 2);
}

BOOST_AUTO_TEST_CASE(wrong_command_lines_say_what_is_wrong) {
  write_sheet("a", noise(2, 2), "");
  const std::vector<std::pair<Words, std::string>> bakes{
      {{"--prem"}, "unrecognised option '--prem'"},
      {{"-j", "-1"}, "--jobs takes a whole number from 1 to 1024"},
      {{"-j", "2x"}, "not '2x'"},
      {{"--compress", "max"}, "one of none, fast, default, best"},
      {{"--compress", "none", "--compress", "best"}, "given twice"},
      {{"--header", "--strict"}, "--header"},
      {{"--bleed", "--premultiply"}, "contradict"},
      {{"--no-pixels", "--repack"}, "contradict"},
      {{"--no-pixels", "--padding", "4"}, "contradict"},
      {{"--repack", "--pot", "--max-size", "1000"}, "make that a power of two"},
      {{"--namespace", "art"}, "without --header"},
      {{"--header", "h", "--namespace", "a{};b"}, "is not a C++ namespace name"},
      {{"--header", "h", "--namespace", "a::class"}, "is not a C++ namespace name"}};
  for (auto [words, message] : bakes) {
    words.insert(words.begin(), "a.atlas");
    BOOST_TEST(contains(errors_of(words), message));
  }
  const std::vector<std::pair<Words, std::string>> others{
      {{"bkae"}, "there is no command 'bkae'"},
      {{"bake", "a.atlas"}, "add -o"},
      {{"bake", "-o", "out"}, "expected at least one input"},
      {{"inspect", "a", "b"}, "expected one file, but got 2 paths"},
      {{"diff", "a", "b", "--json", "--markdown"}, "contradict"},
      {{"verify", "a.png"}, "a.png: error: not an .atlasbin file"},
      {{"verify", "."}, "cannot open the file"}};
  for (const auto& [words, message] : others) {
    const Outcome outcome = run(words);
    BOOST_TEST(outcome.code == 2);
    BOOST_TEST(contains(outcome.err, message));
  }
}

BOOST_AUTO_TEST_CASE(quiet_hides_the_summary_but_never_diagnostics) {
  write_sheet("a", noise(2, 2), "s:0,0,1,1\n:0,0,1,1\n");
  BOOST_TEST(contains(run({"bake", "a.atlas", "-o", "out"}).out,
                      "Baked out: 1 atlas, 1 sprite, 1 page, 0 fonts, "));
  const Outcome quiet = run({"bake", "a.atlas", "-o", "out", "-q"});
  BOOST_TEST(quiet.out == "");
  BOOST_TEST(contains(quiet.err, "warning"));
}

BOOST_AUTO_TEST_CASE(colour_needs_a_terminal_and_honours_no_color) {
  write_sheet("a", noise(2, 2), "");
  bake_to("old", {"a.atlas"});
  bake_to("new", {"a.atlas", "--premultiply"});
  const std::string diff = "'" ATLASBIN_PROGRAM "' diff old new";
  const std::string on_terminal = " script -qc \"" + diff + "\" /dev/null";
  BOOST_TEST(contains(shell("NO_COLOR=" + on_terminal).out, "\x1b[33mchanged\x1b[0m file"));
  BOOST_TEST(contains(shell("NO_COLOR=1" + on_terminal).out, "changed file"));
  BOOST_TEST(contains(shell("NO_COLOR= " + diff).out, "changed file"));
  BOOST_TEST(shell(diff + " >/dev/full").code == 2);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace arguments_test
