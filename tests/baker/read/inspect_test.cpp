#include <nlohmann/json.hpp>

#include "support/hand_made.hpp"

namespace inspect_test {

using namespace support;

BOOST_FIXTURE_TEST_SUITE(inspect, Project)

BOOST_AUTO_TEST_CASE(json_has_the_documented_shape) {
  write("a.png", Picture(16, 8).fill(5, 1, 2, 3, red).fill(8, 0, 8, 8, magenta));
  write("a.atlas", "1\n4\nicon:1,0,1,2,0.5,-1\n");
  write("s.xml", sprites_xml({entry("k", "8;0;8;8", "index='-3' transparent='255;0;255'")}));
  write("f.ttf", font_file("12"));
  write("g.xml", "<globalconfig><font name='F' file='f.ttf'/></globalconfig>");
  bake({"."});
  const std::string text = run({"inspect", "out.atlasbin", "--json"}).out;
  BOOST_TEST(nlohmann::ordered_json::parse(text).dump() == nlohmann::ordered_json::parse(R"(
    {"format": 3, "alpha": "straight", "pages": [{"name": "a.png", "width": 16, "height": 8}],
     "atlases": [
       {"name": "a", "sprites": [{"name": "icon", "index": 0, "page": 0, "rect": [4, 0, 4, 8],
                                  "size": [1, 2], "origin": [2, -4], "scale": 4, "key": null}]},
       {"name": "s", "sprites": [{"name": "k", "index": -3, "page": 0, "rect": [8, 0, 8, 8],
                                  "size": [8, 8], "origin": [0, 0], "scale": 1, "key": [255, 0, 255]}]}],
     "fonts": [{"name": "F", "bytes": 30}]})")
                                                               .dump());

  bake({"a.atlas", "--repack", "--premultiply"});
  auto packed = nlohmann::json::parse(run({"inspect", "out.atlasbin", "--json"}).out);
  BOOST_TEST(packed["alpha"] == "premultiplied");
  BOOST_TEST(packed["atlases"][0]["sprites"][0]["trim"].dump() == "[0,0,4,8]");
}

BOOST_AUTO_TEST_CASE(animations_slices_and_boxes_are_in_json_text_and_unpack) {
  hero_and_ogre().write();
  const auto atlases =
      nlohmann::json::parse(run({"inspect", "hand.atlasbin", "--json"}).out)["atlases"];
  const auto& sprites = atlases[0]["sprites"];
  BOOST_TEST(sprites[0]["slice"].dump() == "[2,4,4,2]");
  BOOST_TEST(sprites[0]["boxes"].size() == 2U);
  BOOST_TEST(!atlases[1]["sprites"][0].contains("slice"));
  BOOST_TEST(atlases[1]["animations"] == nlohmann::json::parse(R"(
    [{"name": "idle", "passes": 1, "next": null,
      "frames": [{"name": "a", "index": 0, "ms": 50, "flip": [false, false]}]}])"));
  BOOST_TEST(run({"verify", "hand.atlasbin"}).code == 0);
  BOOST_TEST(run({"unpack", "hand.atlasbin", "-o", "out"}).code == 0);
  BOOST_TEST(nlohmann::json::parse(read("out/atlas.json"))["atlases"] == atlases);
  const std::string text = run({"inspect", "hand.atlasbin"}).out;
  BOOST_TEST(contains(text, " slice=2,4,4,2 boxes=\"feet\":"));
  BOOST_TEST(contains(text, "animation \"hero\" \"idle\" passes=0 numbered\n"));

  write("a.png", noise(8, 8));
  write("a.ani", "1\na.png\nrun;run;1;0;0;1;70;0;0;8;8;0;0;2;0;5;6;False;True\n");
  bake({"a.ani"});
  BOOST_TEST(contains(run({"inspect", "out.atlasbin"}).out,
                      "animation \"a\" \"run\" passes=2 next=\"run\"\n"
                      "frame \"a\" \"run\" 0 sprite=\"run\" ms=70 flip=horizontal\n"));
  const auto atlas =
      nlohmann::json::parse(run({"inspect", "out.atlasbin", "--json"}).out)["atlases"][0];
  BOOST_TEST(atlas["sprites"][0]["boxes"].dump() == R"({"hit":[2,0,5,6]})");
  BOOST_TEST(atlas["animations"][0]["frames"][0]["flip"].dump() == "[true,false]");
}

BOOST_AUTO_TEST_CASE(as_a_git_textconv_it_names_just_what_changed) {
  const auto changed_lines = [](const Picture& sheet, const char* level) {
    write_sheet("art/a", sheet, "cat:0,0,4,4\ndog:4,0,4,4\nelk:8,0,4,4\n");
    bake({"art", "--compress", level});
    return shell("git diff --no-color -U0 out.atlasbin | grep -E '^[-+][a-z]' | cut -d' ' -f1-3")
        .out;
  };
  must("git init -q . && git config diff.atlasbin.textconv \"'" ATLASBIN_PROGRAM "' inspect\"");
  write(".gitattributes", "*.atlasbin diff=atlasbin\n");
  changed_lines(noise(12, 5), "default");
  must("git add out.atlasbin");

  BOOST_TEST(changed_lines(noise(12, 5), "none") == "");
  BOOST_TEST(changed_lines(noise(12, 5).fill(5, 1, 1, 1, red), "default") ==
             "-sprite \"a\" \"dog\"\n+sprite \"a\" \"dog\"\n");
  BOOST_TEST(changed_lines(noise(12, 5).fill(5, 4, 1, 1, red), "default") ==
             "-page \"a.png\" size=12,5\n+page \"a.png\" size=12,5\n");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace inspect_test
