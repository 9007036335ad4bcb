#include <fmt/format.h>

#include "baker/diff/two_bakes.hpp"

namespace summaries_test {

using namespace support;

/// Atlases a, b and c have 60 sprites of one pixel each, which get brighter by their number: plus 1
/// in a, 100 in b and 50 in c. Sprite c/s0 goes, and a pixel outside the sprites of a changes by 1.
struct Brightened : TwoBakes {
  Brightened() {
    std::string entries;
    for (int i = 59; i >= 0; --i) entries += fmt::format("s{0}:{0},0,1,1\n", i);
    for (const char* name : {"art/a", "art/b", "art/c"}) {
      write_sheet(name, Picture(61, 1, rgba(0, 0, 0)), entries);
    }
    bake_to("old", {"art"});
    write("art/a.png", ramp(1).fill(60, 0, 1, 1, rgba(1, 0, 0)));
    write("art/b.png", ramp(100));
    write_sheet("art/c", ramp(50).fill(0, 0, 1, 1, rgba(0, 0, 0)),
                entries.substr(0, entries.find("s0:")));
  }

  static Picture ramp(uint32_t start) {
    Picture picture(61, 1, rgba(0, 0, 0));
    for (uint32_t i = 0; i < 60; ++i) picture.pixels[i] = rgba(start + i, 0, 0);
    return picture;
  }
};

size_t count_of(const std::string& text, const std::string& part) {
  size_t count = 0;
  for (size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

BOOST_FIXTURE_TEST_SUITE(summaries, Brightened)

BOOST_AUTO_TEST_CASE(markdown_leads_with_the_atlases_then_removals_then_the_largest) {
  const std::string markdown = compare({"--markdown"}).out;
  BOOST_TEST(contains(markdown, R"(
| Atlas | Removed | Changed | Pixels | Largest change |
| --- | --: | --: | --: | --- |
| `"c"` | 1 | 59 | 59 | `"s59": 1 pixel (100%) off by up to 109 of 255 in a channel` |
| `"b"` | 0 | 60 | 60 | `"s59": 1 pixel (100%) off by up to 159 of 255 in a channel` |
| `"a"` | 0 | 60 | 60 | `"s59": 1 pixel (100%) off by up to 60 of 255 in a channel` |

| Change | What | Details |
|---|---|---|
| removed | sprite `"c" "s0"` |  |
| changed | sprite `"b" "s59"` | `1 pixel (100%) off by up to 159 of 255 in a channel` |
| changed | sprite `"b" "s58"` |)"));
  BOOST_TEST(contains(markdown, "| changed | page `\"a.png\"` |"));
  BOOST_TEST(count_of(markdown, "\n| changed") == 46U);
  BOOST_TEST(contains(markdown, "And 134 more"));
}

BOOST_AUTO_TEST_CASE(long_text_ends_with_the_same_summary) {
  const std::string text = compare().out;
  BOOST_TEST(count_of(text, "\nchanged ") == 179U);
  BOOST_TEST(contains(text, R"(
By atlas:
  atlas   removed   changed    pixels  largest change
  "c"           1        59        59  "s59": 1 pixel (100%) off by up to 109 of 255 in a channel
  "b"           0        60        60  "s59": 1 pixel (100%) off by up to 159 of 255 in a channel
  "a"           0        60        60  "s59": 1 pixel (100%) off by up to 60 of 255 in a channel

Most important:
  removed sprite "c" "s0"
  changed sprite "b" "s59": )"));
  BOOST_TEST(text.ends_with("\n\n179 sprites changed, 1 sprite removed, 1 page changed.\n"));
  BOOST_TEST(count_of(compare({"--tolerance", "150"}).out, "By atlas") == 0U);
}

BOOST_AUTO_TEST_CASE(markdown_counts_the_atlases_that_it_leaves_out) {
  for (int i = 0; i < 40; ++i) write_sheet(fmt::format("art/new{}", i), noise(2, 2), "s:0,0,2,2\n");
  const std::string markdown = compare({"--markdown"}).out;
  BOOST_TEST(contains(markdown, "And 18 more atlases."));
  BOOST_TEST(count_of(markdown, "|\n") == 54U);
}

BOOST_AUTO_TEST_CASE(atlases_rank_by_their_whole_change) {
  const auto paint = [](const char* name, int sprites, uint32_t red) {
    std::string entries;
    for (int i = 0; i < sprites; ++i) entries += fmt::format("s{0}x:{0},0,1,1\n", i);
    write_sheet(fmt::format("art/{}", name), Picture(sprites, 1, rgba(red, 0, 0)), entries);
  };
  // By the sum of squares: 40,000 for "sum", 22,500 for "one", 400 for "faint" and 50 for "many".
  const std::tuple<const char*, int, uint32_t> edits[] = {
      {"faint", 1, 20}, {"many", 50, 1}, {"one", 1, 150}, {"sum", 4, 100}};
  for (const auto& [name, sprites, red] : edits) paint(name, sprites, 0);
  bake_to("old", {"art"});
  for (const auto& [name, sprites, red] : edits) paint(name, sprites, red);
  const std::string markdown = compare({"--markdown"}).out;
  const auto row = [&](const char* start) { return markdown.find(start); };
  BOOST_TEST(row(R"(| `"sum"` | 4 | 4 |)") < row(R"(| `"many"` | 50 | 50 |)"));
  BOOST_TEST(row(R"(| `"many"` |)") < row(R"(| `"one"` |)"));
  BOOST_TEST(row(R"(| `"one"` |)") < row(R"(| `"faint"` |)"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace summaries_test
