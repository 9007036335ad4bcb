#include <nlohmann/json.hpp>

#include "baker/diff/two_bakes.hpp"
#include "support/hand_made.hpp"

namespace page_changes_test {

using namespace support;

/// A fixture: snow_and_sand() in "old", and the same in `art` to change.
struct ChangedArt : Project {
  ChangedArt() { art.write("old"); }

  std::string report(Words options = {}) const {
    art.write("new");
    options.insert(options.begin(), {"diff", "old", "new"});
    return without_cost(run(options).out);
  }

  /// Puts the panel and its companions elsewhere, on pages with other names.
  void repack() {
    for (size_t id = 1; id < art.pages.size(); ++id) {
      HandMade::Page& page = art.pages[id];
      page.name += " again";
      page.picture = Picture(64, 32, blue).paste(page.picture.crop(2, 2, 6, 10), 30, 20);
    }
    art.placements[1].rect = {30, 20, 6, 10};
  }

  HandMade art = snow_and_sand();
};

BOOST_FIXTURE_TEST_SUITE(page_changes, ChangedArt)

BOOST_AUTO_TEST_CASE(gutters_never_count_on_a_packed_page_or_its_twins) {
  for (size_t id = 1; id < 4; ++id) art.pages[id].picture.fill(8, 0, 9, 9, red);
  BOOST_TEST(report() == "No differences.\n");
}

BOOST_AUTO_TEST_CASE(a_sprite_that_changes_group_is_named) {
  art.assets.groups = {"levels/ice", "levels/snow"};
  art.pages_of_group = {{1, 2, 3}, {0}};
  BOOST_TEST(report() ==
             R"(changed sprite "a" "coin": group "levels/sand","levels/snow" -> "levels/snow"
changed sprite "b" "panel": group "levels/snow" -> "levels/ice"
added   group "levels/ice"
removed group "levels/sand"
changed page "p0": group "levels/sand","levels/snow" -> "levels/snow"
2 sprites changed, 1 group added, 1 group removed, 1 page changed.
)");
  BOOST_TEST(contains(report({"--ignore-layout"}), "No differences."));
}

BOOST_AUTO_TEST_CASE(a_companions_pixel_is_named_by_its_sprite_and_suffix) {
  art.pages[3].picture.at(7, 11) = rgba(9, 30, 9, 0);
  const std::string line =
      R"(changed companion "b" "panel" "_mask": 1 pixel (1%) off by up to 21 of 255 in a channel)";
  BOOST_TEST(report() == line + "\n1 companion changed.\n");
  BOOST_TEST(contains(report({"--tolerance", "21"}), "No differences."));
  auto change = nlohmann::json::parse(report({"--json"}))["changes"][0];
  BOOST_TEST(change["subject"] == "companion");
  BOOST_TEST(change["name"] == "panel");
  BOOST_TEST(change["suffix"] == "_mask");

  repack();
  BOOST_TEST(contains(report({"--html", "report.html"}), line + "\nremoved page"));
  BOOST_TEST(contains(report({"--ignore-layout"}), line + "\n1 companion changed.\n"));
}

BOOST_AUTO_TEST_CASE(a_companion_is_added_and_removed_and_follows_a_renamed_sprite) {
  art.pages[1].companions[0].suffix = "_glow";
  art.assets.sprites[1].name = "board";
  art.pages[2].picture.at(2, 2) ^= 4;
  const std::string text = report();
  BOOST_TEST(contains(text, R"(added   companion "b" "board" "_glow")"));
  BOOST_TEST(contains(text, R"(removed companion "b" "board" "_mask")"));
  BOOST_TEST(contains(text, R"(changed companion "b" "board" "_n": 1 pixel)"));
}

BOOST_AUTO_TEST_CASE(what_trimming_took_from_a_companion_is_no_change) {
  art.pages[1].picture.fill(2, 2, 6, 3, 0);
  art.write("old");
  art.placements[1].rect = {2, 5, 6, 7};
  art.placements[1].top = 3;
  BOOST_TEST(report() == "1 sprite only moved, with no change to what is drawn.\n");
}

BOOST_AUTO_TEST_CASE(a_kept_twin_has_its_pages_sprites_and_its_own_art_outside_them) {
  for (HandMade::Page& page : art.pages) page.packed = false;
  art.write("old");
  art.pages[2].picture.at(2, 2) ^= 4;
  BOOST_TEST(!contains(report(), "outside"));
  art.pages[3].picture.at(40, 2) = 0;
  BOOST_TEST(contains(report(), R"(changed page "p3": 1 pixel outside every sprite)"));
}

BOOST_AUTO_TEST_CASE(measures_that_round_alike_still_differ) {
  art.assets.sprites[0].density = 1.875;
  art.assets.sprites[1].slice->left = 2;
  art.assets.sprites[1].boxes[0].rect = {0, 2, 8, 9};
  BOOST_TEST(report() == R"(changed sprite "a" "coin": drawn_size 7.5,4.5 -> 8,4.8
changed sprite "b" "panel": drawn_slice 1.5,2.5,2,3.5 -> 1,2.5,2,3.5; drawn box "hit" 0.5,1,3.5,4.5 -> 0,1,4,4.5
2 sprites changed.
)");
}

BOOST_AUTO_TEST_CASE(two_resolutions_differ_in_density_and_in_what_is_drawn_elsewhere) {
  art.placements[1] = {1, {2, 2, 15, 25}, 0, 0, {15, 25}};
  const std::string line = R"(changed sprite "b" "panel": density 0.8 -> 2)";
  BOOST_TEST(report({"--html", "report.html"}) ==
             line + "; rect 2,2,6,10 -> 2,2,15,25\n1 sprite changed.\n");
  art.assets.sprites[1].origin_x = 6;
  BOOST_TEST(contains(report({"--ignore-layout"}), line + "; drawn_origin 2.5,12.5 -> 3,12.5\n"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace page_changes_test
