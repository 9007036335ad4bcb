#include "settings/pattern_index.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/test/unit_test.hpp>

#include "support/picture.hpp"

namespace pattern_index_test {

using support::Random;

std::string random_path(Random& random, const std::vector<std::string>& parts) {
  std::string path;
  for (int names = random.from(1, 3); names > 0; --names) {
    for (int count = random.from(1, 3); count > 0; --count) {
      path += parts[random.word() % parts.size()];
    }
    if (names > 1) path += '/';
  }
  return path;
}

BOOST_AUTO_TEST_SUITE(pattern_index)

BOOST_AUTO_TEST_CASE(no_pattern_that_matches_is_left_out) {
  Random random(1);
  std::vector<baker::Pattern> patterns;
  baker::PatternIndex index;
  for (uint32_t id = 0; id < 200; ++id) {
    const std::string text = random_path(random, {"a", "b", "É", "*", "**", "?", "[ab]"});
    index.add(patterns.emplace_back((id % 4 == 0 ? "/" : "") + text), id);
  }
  int matches = 0;
  for (int i = 0; i < 200; ++i) {
    const baker::PathNames path = baker::names_in(random_path(random, {"a", "B", "é"}));
    const std::vector<uint32_t> candidates = index.candidates_for(path);
    for (uint32_t id = 0; id < patterns.size(); ++id) {
      if (!patterns[id].outermost_match(path, false)) continue;
      ++matches;
      BOOST_TEST(std::ranges::binary_search(candidates, id));
    }
  }
  BOOST_TEST(matches > 1000);
}

BOOST_AUTO_TEST_CASE(a_thousand_like_patterns_leave_few_to_try) {
  for (const char* shape : {"level{}/*", "characters/*_{}_*.png", "*{}x*", "/art/l{}/**"}) {
    baker::PatternIndex index;
    for (uint32_t id = 0; id < 1000; ++id) {
      index.add(baker::Pattern(fmt::format(fmt::runtime(shape), id)), id);
    }
    const auto path = baker::names_in("art/l500/level500/characters/a_500_500x.png");
    BOOST_TEST(index.candidates_for(path).size() <= 6U);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace pattern_index_test
