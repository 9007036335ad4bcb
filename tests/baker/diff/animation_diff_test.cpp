#include <nlohmann/json.hpp>

#include "baker/diff/two_bakes.hpp"
#include "support/hand_made.hpp"

namespace animation_diff_test {

using namespace support;

/// Sprites a, b and c, and an endless "walk" through them, in an old file and a new one to edit.
struct Walk : Project {
  Walk() {
    for (const char* name : {"a", "b", "c"}) made.add_sprite("hero", name);
    made.add_animation("walk", {{0, 100}, {1, 100}, {2, 100}});
    write("old", made.write());
  }

  baker::Animation& walk() { return made.assets.animations.front(); }

  std::string compare(const std::string& option = "-j1") const {
    write("new", made.write());
    return without_cost(run({"diff", "old", "new", option}).out);
  }

  HandMade made;
};

BOOST_FIXTURE_TEST_SUITE(animation_diff, Walk)

BOOST_AUTO_TEST_CASE(a_changed_frame_is_named_with_its_animation) {
  walk().frames[0].sprite = 2;
  walk().frames[2].milliseconds = 150;
  walk().frames[2].flip_x = true;
  BOOST_TEST(compare() ==
             "changed animation \"hero\" \"walk\": frame 0 shows \"c\" (was \"a\"); "
             "frame 2 lasts 150 ms (was 100 ms) and is flipped horizontally (was unflipped)\n1 "
             "animation changed.\n");
  BOOST_TEST(nlohmann::json::parse(compare("--json"))["changes"][0]["frames"][1] ==
             nlohmann::json::parse(R"(
    {"frame": 2, "old": {"name": "c", "index": 0, "ms": 100, "flip": [false, false]},
                 "new": {"name": "c", "index": 0, "ms": 150, "flip": [true, false]}})"));
}

BOOST_AUTO_TEST_CASE(one_inserted_frame_is_one_change) {
  walk().frames.insert(walk().frames.begin() + 1, {2, 100});
  BOOST_TEST(contains(compare(), "\"walk\": frame 1 added, \"c\"\n"));
  BOOST_TEST(contains(run({"diff", "new", "old"}).out, "\"walk\": frame 1 removed, was \"c\"\n"));
  walk().frames.resize(100, {0, 5});
  BOOST_TEST(contains(compare(), "; 91 more frames\n"));
}

BOOST_AUTO_TEST_CASE(passes_and_next_count) {
  walk().passes = 2;
  made.add_animation("yawn", {{0, 10}});
  walk().next = 1;
  BOOST_TEST(
      compare("--ignore-layout")
          .starts_with("changed animation \"hero\" \"walk\": passes 0 -> 2; next none -> \"yawn\"\n"
                       "added   animation \"hero\" \"yawn\"\n"));
}

BOOST_AUTO_TEST_CASE(numbered_animations_are_left_out) {
  made.add_animation("zzz", {{0, 0}, {1, 0}}).numbered = true;
  BOOST_TEST(compare() == "No differences.\n");
  walk().numbered = true;
  BOOST_TEST(compare() == "removed animation \"hero\" \"walk\"\n1 animation removed.\n");
}

BOOST_AUTO_TEST_CASE(each_changed_box_and_inset_is_named_with_its_sprite) {
  made.assets.sprites[1].boxes = {{"feet", {0, 1, 1, 1}}, {"hit", {0, 0, 4, 4}}};
  write("old", made.write());
  made.assets.sprites[1].boxes[1].rect.width = 5;
  made.assets.sprites[2].slice = {{1, 0, 0, 0}};
  BOOST_TEST(compare("--ignore-layout")
                 .starts_with("changed sprite \"hero\" \"b\": box \"hit\" 0,0,4,4 -> 0,0,5,4\n"
                              "changed sprite \"hero\" \"c\": slice none -> 1,0,0,0\n"));
  BOOST_TEST(
      nlohmann::json::parse(compare("--json"))["changes"][0]["fields"]["boxes"]["new"].dump() ==
      R"({"feet":[0,1,1,1],"hit":[0,0,5,4]})");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace animation_diff_test
