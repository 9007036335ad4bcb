#include "baker/import/edits.hpp"

namespace texturepacker_test {

using namespace support;
using atlasbin::Insets;
using atlasbin::Point;

const Description pixi{"s.json", R"({"frames": {
"run_1": {"frame": {"x":1,"y":2,"w":10,"h":6}, "rotated": false, "trimmed": true,
  "spriteSourceSize": {"x":4,"y":2,"w":10,"h":6}, "sourceSize": {"w":16,"h":12},
  "anchor": {"x":0.5,"y":1}, "pivot": {"x":0,"y":0}},
"run_2": {"frame": {"x":12,"y":0,"w":8,"h":9}, "borders": {"left":1,"top":2,"right":3,"bottom":4}}},
"animations": {"back": ["run_2", "run_1", "run_2"]},
"meta": {"image": "art/a.png", "scale": "0.5"}})"};

std::string frame(const std::string& name, int x) {
  return R"({"filename":")" + name + R"(","frame":{"x":)" + std::to_string(x) +
         R"(,"y":0,"w":4,"h":4}})";
}

BOOST_FIXTURE_TEST_SUITE(texturepacker, WithSheet)

BOOST_AUTO_TEST_CASE(a_hash_gives_trim_anchors_borders_and_animations) {
  pixi.write();
  const auto file = bake({"."});
  BOOST_TEST(page_names(file) == Words{"art/a.png"});
  BOOST_TEST(picture_of(file, "run_1") == Picture(16, 12).paste(page.crop(1, 2, 10, 6), 4, 2));
  BOOST_CHECK((origin_of(file, "run_1") == Point{8, 12}));
  BOOST_CHECK((*file.slice(*file.find("run_2")) == Insets{1, 2, 3, 4}));
  BOOST_TEST(file.animations().size() == 1U);
  BOOST_TEST(frames_of(file, "back") == (Words{"run_2[0]", "run_1[0]", "run_2[0]"}));
}

BOOST_AUTO_TEST_CASE(without_animations_the_names_give_them) {
  pixi.write({"animations", "unknown"});
  BOOST_TEST(frames_of(bake({"s.json"}), "run") == (Words{"run_1[0]", "run_2[0]"}));
}

BOOST_AUTO_TEST_CASE(a_cropped_frame_ignores_its_source_size) {
  pixi.write({R"("trimmed": true)", R"("trimmed": false)"});
  const auto file = bake({"s.json"});
  BOOST_TEST(picture_of(file, "run_1") == page.crop(1, 2, 10, 6));
  BOOST_CHECK((origin_of(file, "run_1") == Point{5, 6}));
}

BOOST_AUTO_TEST_CASE(files_as_people_save_them_equal_the_clean_one) {
  pixi.check_harmless(
      {{"art/a.png", R"(.\\ART\\A.PNG)"},
       {R"("w":10)", R"("w":"10")"},
       {R"("h":6)", R"("H":6.0)"},
       {"false", R"("False")"},
       {R"("trimmed": true,)", "// none\n"},
       {R"("frames": )", R"("extra": [1], "Frames"  : )"},
       {R"("anchor": {"x":0.5,"y":1}, "pivot": {"x":0,"y":0})", R"("pivot": {"x":0.5,"y":1})"},
       {R"("borders": {"left":1,"top":2,"right":3,"bottom":4})",
        R"("scale9Borders": {"x":1,"y":2,"w":4,"h":3})"}});
}

BOOST_AUTO_TEST_CASE(a_stale_or_missing_image_falls_back_to_the_stem) {
  write("s.png", page);
  for (const Edit& edit : {Edit{"art/a.png", "gone.png"}, Edit{"meta", "other"}}) {
    pixi.write(edit);
    BOOST_TEST(page_names(bake({"s.json"})) == Words{"s.png"});
  }
}

BOOST_AUTO_TEST_CASE(a_multi_atlas_has_a_page_for_each_texture) {
  write("b.png", noise(8, 8, 2));
  const Description phaser{"s.json", R"({"textures":[{"image":"art/a.png","frames":[)" +
                                         frame("a", 1) + "]},\n" +
                                         R"({"image":"b.png","frames":[)" + frame("b", 2) + "]}]}"};
  phaser.write();
  const auto file = bake({"."});
  BOOST_TEST(picture_of(file, "a") == page.crop(1, 0, 4, 4));
  BOOST_TEST(picture_of(file, "b") == noise(8, 8, 2).crop(2, 0, 4, 4));
  write("s.png", page);
  phaser.check_errors({{"b.png", "gone.png", ":2: error: cannot find the image 'gone.png'"},
                       {R"("image":"b.png",)", "", ":2: error: this page has no 'image'"}});
}

BOOST_AUTO_TEST_CASE(related_packs_share_one_atlas_and_its_animations) {
  write("p-1.png", noise(8, 8, 2));
  write("p-0.json", R"({"frames":[)" + frame("a1", 0) + R"(],"animations":{"go":["a3","a1"]},
      "meta":{"image":"art/a.png","related_multi_packs":["p-1.json"]}})");
  write("p-1.json", R"({"frames":[)" + frame("a2", 0) + ',' + frame("a3", 4) +
                        R"(],"meta":{"related_multi_packs":["p-0.json"]}})");
  for (const char* input : {".", "p-1.json"}) {
    const auto file = bake({input});
    BOOST_TEST(atlas_names(file) == Words{"p-0"});
    BOOST_TEST(file.animations().size() == 1U);
    BOOST_TEST(frames_of(file, "go") == (Words{"a3[0]", "a1[0]"}));
  }
}

BOOST_AUTO_TEST_CASE(a_repeated_name_follows_the_loader) {
  const auto hash = pixi.check_warning({"run_2", "run_1", ":2: warning: the name 'run_1'"});
  BOOST_TEST(picture_of(hash, "run_1") == page.crop(12, 0, 8, 9));
  const Description array{"s.json", R"({"meta":{"image":"art/a.png"},"frames":[)" + frame("a", 1) +
                                        ",\n" + frame("b", 2) + "]}"};
  BOOST_TEST(picture_of(array.check_warning({R"("b")", R"("a")", ":2: warning"}), "a") ==
             page.crop(1, 0, 4, 4));
}

BOOST_AUTO_TEST_CASE(damage_gets_its_line_and_cause) {
  pixi.check_errors(
      {{R"("x":12,)", "", ":5: error: 'frame' has no 'x'; add it"},
       {R"("x":12)", R"("x":"left")", ":5: error: 'x' is 'left'; write a number"},
       {R"("x":12)", R"("x":30)", ":5: error: 'run_2' is 8x9 at 30,0"},
       {R"("w":8)", R"("w":-8)", ":5: error: the rect has the negative size"},
       {R"("x":4)", R"("x":40000)",
        ":2: error: the trimmed 10x6 pixels at 40000,2 and their full frame"},
       {R"("w":16)", R"("w":99999)", ":2: error: the full frame is 99999x12, over the limit"},
       {R"("right":3)", R"("right":8)", ":5: error: the insets (left 1, top 2, right 8"},
       {R"("top":2)", R"("top":-2)", ":5: error: the insets"},
       {R"("rotated")", R"("vertices": [], "rotated")",
        ":2: error: 'run_1' is packed as a polygon"},
       {R"(["run_2")", R"(["jump")", ":6: error: the animation 'back' has the frame 'jump'"},
       {R"("scale")", R"("related_multi_packs": ["t.json"], "s")",
        ":7: error: cannot find the file"},
       {R"("0.5"}})", "", ":7: error: malformed JSON"}});
}

BOOST_AUTO_TEST_CASE(anchors_and_borders_count_from_the_frame_that_pixels_reach_out_of) {
  pixi.write({R"({"x":4,"y":2,"w":10,"h":6},)",
              R"({"x":-2,"y":9}, "borders": {"left":1,"top":2,"right":3,"bottom":4},)"});
  const auto file = bake({"s.json"});
  BOOST_TEST(picture_of(file, "run_1") == Picture(18, 15).paste(page.crop(1, 2, 10, 6), 0, 9));
  BOOST_CHECK((origin_of(file, "run_1") == Point{10, 12}));
  BOOST_CHECK((*file.slice(*file.find("run_1")) == Insets{3, 2, 3, 7}));
}

BOOST_AUTO_TEST_CASE(an_animate_spritemap_gives_its_parts) {
  const Description spritemap{"spritemap1.json", R"({"ATLAS": {"SPRITES": [
{"SPRITE": {"name": "0", "x": 1, "y": 2, "w": 10, "h": 6, "rotated": false}},
{"SPRITE": {"name": "1", "x": 12, "y": 3, "w": 1, "h": 2, "rotated": true}}]},
"meta": {"app": "Adobe Animate", "image": "art/a.png", "size": {"w": 32, "h": 16}}})"};
  spritemap.write();
  write("Animation.json", R"({"ANIMATION": {"TIMELINE": {"LAYERS": [{"Frames": [{"duration": 1,
      "elements": [{"ATLAS_SPRITE_instance": {"name": "0"}}]}]}]}}})");
  const auto file = bake({"."});
  BOOST_TEST(atlas_names(file) == Words{"spritemap1"});
  BOOST_TEST(picture_of(file, "0") == page.crop(1, 2, 10, 6));
  BOOST_TEST(picture_of(file, "1") ==
             Picture(2, 1, page.at(12, 3)).fill(1, 0, 1, 1, page.at(12, 4)));
  BOOST_TEST(file.animations().empty());
  spritemap.check_errors({{R"("x": 12,)", "", ":3: error: 'SPRITE' has no 'x'"}});
}

BOOST_AUTO_TEST_CASE(frames_may_start_anywhere_in_the_file) {
  pixi.write();
  const std::string clean = bake_to("clean", {"."});
  pixi.write({R"({"frames")", R"({"notes": ")" + std::string(1 << 20, 'x') + R"(", "frames")"});
  BOOST_TEST((bake_to("late", {"."}) == clean));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace texturepacker_test
