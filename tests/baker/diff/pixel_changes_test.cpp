#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "baker/diff/two_bakes.hpp"

namespace pixel_changes_test {

using namespace support;

Picture grey() { return Picture(10, 10, rgba(100, 100, 100)).fill(0, 9, 10, 1, 0); }

struct GreyTile : TwoBakes {
  GreyTile() {
    write_sheet("art/a", grey(), "tile:0,0,10,10\n");
    bake_to("old", {"art"});
  }

  /// Adds loose sprites, some opaque to their edges and some to be trimmed, and packs all as "old".
  static void pack_many(const Words& options) {
    for (int i = 0; i < 24; ++i) {
      const Picture body = noise(4 + i % 7, 3 + i % 5, static_cast<uint32_t>(i + 1));
      write(fmt::format("art/{}s.png", i),
            i % 2 == 0 ? body : Picture(16, 16).paste(body, i % 3, 2));
    }
    compare({}, options);
    fs::rename("new", "old");
  }
};

BOOST_FIXTURE_TEST_SUITE(pixel_changes, GreyTile)

BOOST_AUTO_TEST_CASE(a_change_has_a_share_and_a_size_and_hidden_colour_is_apart) {
  write("art/a.png", grey()
                         .fill(0, 0, 10, 2, rgba(102, 100, 100))
                         .fill(0, 2, 5, 1, rgba(100, 61, 110))
                         .fill(0, 9, 3, 1, rgba(200, 0, 0, 0)));
  const std::string words = "25 pixels (25%) off by up to 39 of 255 in a channel";
  BOOST_TEST(contains(compare().out,
                      words + "; hidden colour in 3 transparent pixels\n1 sprite changed.\n"));
  BOOST_TEST(contains(compare({"--markdown"}).out, words));
  BOOST_TEST(nlohmann::json::parse(compare({"--json"}).out)["changes"][0] ==
             nlohmann::json::parse(R"(
    {"subject": "sprite", "change": "changed", "atlas": "a", "name": "tile", "index": 0,
     "pixels": 28, "hidden_pixels": 3, "share": 0.25, "largest_difference": 39})"));
}

BOOST_AUTO_TEST_CASE(hidden_colour_alone_is_a_difference_of_its_own_kind) {
  write("art/a.png", grey().fill(0, 9, 2, 1, rgba(0, 0, 9, 0)));
  const Outcome outcome = compare();
  BOOST_TEST(outcome.code == 1);
  BOOST_TEST(outcome.out ==
             "changed sprite \"a\" \"tile\": hidden colour in 2 transparent pixels\n"
             "1 sprite changed only in hidden colour, under alpha 0.\n");
}

BOOST_AUTO_TEST_CASE(a_pixel_that_appears_differs_by_its_alpha) {
  write("art/a.png", grey().fill(0, 9, 1, 1, rgba(255, 255, 255, 4)));
  BOOST_TEST(contains(compare().out, "1 pixel (1%) off by up to 4 of 255 in a channel\n"));
}

BOOST_AUTO_TEST_CASE(tolerance_forgives_up_to_its_value_wherever_the_sprite_lies) {
  write("art/a.png",
        grey().fill(0, 0, 10, 9, rgba(98, 102, 100)).fill(0, 0, 1, 1, rgba(103, 100, 100)));
  BOOST_TEST(contains(compare({"--tolerance", "1"}).out,
                      "90 pixels (90%) off by up to 3 of 255 in a channel\n"));
  BOOST_TEST(contains(compare({"--tolerance", "2"}).out,
                      "1 pixel (1%) off by up to 3 of 255 in a channel\n"));
  const Outcome forgiven = compare({"--tolerance", "3"});
  BOOST_TEST(forgiven.code == 0);
  BOOST_TEST(forgiven.out == "No differences.\nPixels off by up to 3 of 255 were left out.\n");
  BOOST_TEST(compare({"--tolerance", "3", "--ignore-layout"}, {"--repack"}).code == 0);
  BOOST_TEST(compare({"--tolerance", "2", "--ignore-layout"}, {"--repack"}).code == 1);
  BOOST_TEST(compare({"--tolerance", "256"}).code == 2);

  write("art/a.atlas", "1\n1\ntile:0,0,10,9\n");
  BOOST_TEST(contains(compare({"--tolerance", "255"}).out, "10 pixels (10%)"));
}

BOOST_AUTO_TEST_CASE(the_gutters_of_a_packed_page_follow_its_sprites) {
  for (const Words& options :
       {Words{"--repack"}, Words{"--repack", "--bleed"}, Words{"--repack", "--extrude", "2"},
        Words{"--repack", "--extrude", "1", "--padding", "0", "--no-trim"}}) {
    BOOST_TEST_INFO_SCOPE(options.back());
    fs::remove("art/extra.png");
    pack_many(options);
    write("art/0s.png", noise(4, 3, 77));
    const std::string redrawn = compare({}, options).out;
    BOOST_TEST(contains(redrawn, "\n1 sprite changed.\n"));

    pack_many(options);
    write("art/extra.png", noise(19, 17, 99));
    const std::string added = compare({}, options).out;
    BOOST_TEST(contains(added, "\n1 sprite added"));
    BOOST_TEST(contains(added, "sprites only moved"));
    BOOST_TEST(added.find("pixel") == std::string::npos, added);
  }
}

BOOST_AUTO_TEST_CASE(gutters_count_when_they_alone_change) {
  const Picture page = Picture(6, 6).fill(2, 2, 2, 2, red);
  write_sheet("art/a", page, "s:2,2,2,2\n");
  bake_to("old", {"art"});
  write("art/a.png", Picture(page).fill(1, 2, 1, 2, rgba(255, 0, 0, 0)));
  BOOST_TEST(contains(compare().out, "hidden colour in 2 transparent pixels outside every sprite"));
}

BOOST_AUTO_TEST_CASE(a_stroke_that_leaves_its_sprite_is_no_gutter) {
  write_sheet("art/a", Picture(6, 6).fill(2, 2, 2, 2, red), "s:2,2,2,2\n");
  bake_to("old", {"art"});
  write("art/a.png", Picture(6, 6).fill(2, 2, 3, 2, blue));
  BOOST_TEST(contains(compare().out, "2 pixels outside every sprite"));
}

BOOST_AUTO_TEST_CASE(sprites_that_share_a_rect_each_get_its_change) {
  const auto entries = [](int x) {
    return fmt::format("a:{0},0,8,8\nb:{0},0,4,4\nc:{0},0,8,8\n", x);
  };
  write_sheet("art/a", grey(), entries(0));
  bake_to("old", {"art"});
  for (const int x : {0, 1}) {
    write_sheet("art/a", grey().fill(6, 6, 1, 2, rgba(100, 100, 107)), entries(x));
    const auto changes = nlohmann::json::parse(compare({"--json"}).out)["changes"];
    BOOST_TEST_REQUIRE(changes.size() == 2U);
    BOOST_TEST(changes[1]["name"] == "c");
    for (const auto& change : changes) BOOST_TEST(change["pixels"] == 2);
  }
}

BOOST_AUTO_TEST_CASE(art_that_looks_like_a_gutter_counts_on_a_kept_page) {
  for (const char* sheet : {"a", "packed-000"}) {
    fs::remove_all("art");
    write_sheet(fmt::format("art/{}", sheet), Picture(32, 32, red), "s:8,8,16,16\n");
    bake_to("old", {"art"});
    write(fmt::format("art/{}.png", sheet),
          Picture(32, 32, red).fill(0, 0, 8, 8, blue).fill(12, 12, 1, 1, blue));
    const std::string text = compare().out;
    BOOST_TEST(contains(text, "\"s\": 1 pixel "));
    BOOST_TEST(contains(text, ": 64 pixels outside every sprite"));
  }
}

BOOST_AUTO_TEST_CASE(an_earlier_formats_packed_page_is_known_by_its_name) {
  const auto page_line = [](const std::string& fixture) {
    const std::string text = run({"inspect", SOURCE_FOLDER "/tests/fixtures/" + fixture}).out;
    const size_t start = text.find("\npage ") + 1;
    return text.substr(start, text.find('\n', start) - start);
  };
  BOOST_TEST(page_line("packed.atlasbin").ends_with(" packed"));
  BOOST_TEST(contains(page_line("default.atlasbin"), " outside-sprites="));
}

/// What diff should say of one rect, pixel by pixel. Every pixel is opaque or has no colour.
nlohmann::json count_change(const Picture& before, const Picture& after) {
  int pixels = 0;
  int largest = 0;
  for (size_t i = 0; i < before.pixels.size(); ++i) {
    int off = 0;
    for (int which = 0; which < 4; ++which) {
      off = std::max(off, std::abs(static_cast<int>(channel(before.pixels[i], which)) -
                                   static_cast<int>(channel(after.pixels[i], which))));
    }
    pixels += off != 0 ? 1 : 0;
    largest = std::max(largest, off);
  }
  return {pixels, largest};
}

BOOST_AUTO_TEST_CASE(overlapping_sprites_are_each_counted_exactly_wherever_their_sheet_went) {
  Random random(7);
  const Picture before = Picture(60, 50).paste(noise(44, 36), 8, 7);
  Picture after = before;
  for (int i = 0; i < 150; ++i) {
    after.at(random.from(8, 51), random.from(7, 42)) ^= 1U << random.from(0, 23);
  }
  after.fill(8, 7, 20, 2, 0).fill(2, 45, 3, 3, red);
  std::vector<std::array<int, 4>> rects(40);
  for (auto& rect : rects) {
    rect = {random.from(0, 25), random.from(0, 20), random.from(1, 35), random.from(1, 30)};
  }
  const auto write_art = [&](const Picture& sheet, int shift) {
    std::string entries;
    for (size_t i = 0; const auto& [x, y, width, height] : rects) {
      entries += fmt::format("{}:{},{},{},{}\n", i++, x + shift, y + 2 * shift, width, height);
    }
    write_sheet("art/a", Picture(70, 70).paste(sheet, shift, 2 * shift), entries);
  };
  write_art(before, 0);
  bake_to("old", {"art"});

  for (const auto& [shift, options] : {std::pair(0, Words{}), {3, {}}, {0, {"--repack"}}}) {
    write_art(after, shift);
    std::map<std::string, nlohmann::json> reported;
    auto report = nlohmann::json::parse(compare({"--json", "--ignore-layout"}, options).out);
    for (auto& change : report["changes"]) {
      reported[change["name"]] = {change["pixels"], change["largest_difference"]};
    }
    for (size_t i = 0; const auto& [x, y, width, height] : rects) {
      const auto found = reported.try_emplace(std::to_string(i++), nlohmann::json{0, 0}).first;
      BOOST_TEST(found->second ==
                 count_change(before.crop(x, y, width, height), after.crop(x, y, width, height)));
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace pixel_changes_test
