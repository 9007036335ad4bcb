// Runs the commands of the manual's recipes that bake the base branch's art.
#include <boost/test/data/test_case.hpp>
#include <sstream>

#include "support/project.hpp"

namespace ci_recipes_test {

using namespace support;

/// The shell commands of the manual's YAML block that holds `mark`.
std::string commands_of_recipe(const std::string& mark) {
  const std::string manual = Project::read(SOURCE_FOLDER "/baker/diff/README.md");
  const size_t at = manual.find(mark);
  BOOST_TEST_REQUIRE(at != std::string::npos);
  const size_t start = manual.rfind("```yaml", at);
  std::istringstream block(manual.substr(start, manual.find("```", at) - start));
  std::string commands;
  for (std::string line; std::getline(block, line);) {
    for (const std::string_view opening : {"- run: ", "    - "}) {
      if (line.starts_with(opening)) commands += line.substr(opening.size()) + '\n';
    }
  }
  return commands;
}

BOOST_FIXTURE_TEST_SUITE(ci_recipes, Project)

BOOST_DATA_TEST_CASE(a_branch_is_compared_with_its_base,
                     Words({"$GITHUB_BASE_REF", "$CI_MERGE_REQUEST_DIFF_BASE_SHA"}), mark) {
  const std::string commit =
      " && git add . && git -c user.name=test -c user.email=test@example.com commit -qm art";
  for (uint32_t i = 1; i < 6; ++i) {
    write("origin/art/rock" + std::string(i, 'x') + ".png", noise(8, 8, i));
  }
  must("cd origin && git init -qb trunk" + commit + " && git checkout -qb topic");
  write("origin/art/hero.png", noise(20, 20));
  must("cd origin" + commit + " && git clone -q --depth 1 \"file://$PWD\" ../runner");
  must("mkdir runner/tools && ln -s '" ATLASBIN_PROGRAM "' runner/tools/atlasbin");
  write("steps", commands_of_recipe(mark));

  const std::string job =
      "cd runner && GITHUB_BASE_REF=trunk GITHUB_STEP_SUMMARY=/dev/stdout "
      "CI_MERGE_REQUEST_DIFF_BASE_SHA=$(git -C ../origin rev-parse trunk) sh -e ../steps";
  const std::string output = must(job);
  BOOST_TEST(contains(output, "1 sprite added"));
  BOOST_TEST(contains(output, "Kept 5 sprites in place"));
  BOOST_TEST(fs::exists("runner/report.html"));

  write("runner/art/hero.png", "no image");
  BOOST_TEST(contains(shell("rm -r runner/base; " + job).out, "hero.png: error"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace ci_recipes_test
