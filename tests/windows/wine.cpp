#include "windows/wine.hpp"

#include <algorithm>
#include <bit>
#include <boost/algorithm/string/replace.hpp>
#include <cstdlib>
#include <map>

namespace support::wine {
namespace {

/// The heap's checks make a use of freed memory crash, as it may on Windows.
const std::string launcher = "env LC_ALL=C.UTF-8 WINEDEBUG=-all,warn+heap wine";

std::string quoted(const std::string& word) {
  return " '" + boost::replace_all_copy(word, "'", R"('\'')") + "'";
}

bool is_impossible_on_windows(const fs::directory_entry& entry) {
  return entry.path().filename().string().find_first_of(R"(<>:"\|?*)") != std::string::npos;
}

}  // namespace

const char* baker_path() { return std::getenv("ATLASBIN_WINDOWS_BAKER"); }

std::string command_for(const Words& words) {
  // Wine's first run talks about itself, and starts services that would hold a pipe open.
  static const std::string started = Project::must(launcher + " cmd /c exit >/dev/null 2>&1");
  std::string command = launcher + quoted(baker_path());
  for (const std::string& word : words) command += quoted(word);
  return command;
}

Outcome run(const Words& words) {
  const TempFolder streams;
  const fs::path out = streams.path() / "out";
  const fs::path err = streams.path() / "err";
  const std::string redirections = " >" + quoted(out.string()) + " 2>" + quoted(err.string());
  const int code = Project::shell(command_for(words) + redirections).code;
  return {code, Project::read(out), Project::read(err)};
}

void repeat_bake(const std::string& output, Words words) {
  static std::map<boost::unit_test::test_unit_id, unsigned> bakes;
  if (baker_path() == nullptr ||
      !std::has_single_bit(++bakes[boost::unit_test::framework::current_test_case_id()])) {
    return;
  }
  if (std::ranges::any_of(fs::recursive_directory_iterator("."), is_impossible_on_windows)) return;
  const TempFolder folder;
  const fs::path twin = folder.path() / "twin.atlasbin";
  std::ranges::replace(words, output, twin.string());
  const Outcome outcome = run(words);
  BOOST_TEST_REQUIRE(outcome.code == 0, "on Windows: " << outcome.err);
  BOOST_TEST((Project::read(twin) == Project::read(output)), "Windows bakes other bytes");
}

}  // namespace support::wine
