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
    {"format": 3, "alpha": "straight", "pages": [{"name": "a.png", "width": 16, "height": 8,
                "format": "rgba8", "levels": 1, "bytes": 512}],
     "atlases": [
       {"name": "a", "sprites": [{"name": "icon", "index": 0, "page": 0, "rect": [4, 0, 4, 8],
                                  "size": [1, 2], "origin": [2, -4], "scale": 4, "key": null}]},
       {"name": "s", "sprites": [{"name": "k", "index": -3, "page": 0, "rect": [8, 0, 8, 8],
                                  "size": [8, 8], "origin": [0, 0], "scale": 1, "key": [255, 0, 255]}]}],
     "fonts": [{"name": "F", "bytes": 30}], "faces": []})")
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

BOOST_AUTO_TEST_CASE(json_has_groups_companions_and_exact_measures) {
  snow_and_sand().write();
  BOOST_TEST(run({"verify", "hand.atlasbin"}).code == 0);
  auto json = nlohmann::json::parse(run({"inspect", "hand.atlasbin", "--json"}).out);
  BOOST_TEST(json["pages"][1] == nlohmann::json::parse(R"(
    {"name": "p1", "width": 64, "height": 32, "format": "rgba8", "levels": 1, "bytes": 8192,
     "packed": true, "group": "levels/snow", "companions": {"_mask": 3, "_n": 2}})"));
  BOOST_TEST(json["pages"][0]["groups"].dump() == R"(["levels/sand","levels/snow"])");
  BOOST_TEST(json["pages"][2]["data"] == true);
  BOOST_TEST(json["groups"][0].dump() == R"({"name":"levels/sand","pages":[0]})");
  BOOST_TEST(json["atlases"][1]["sprites"][0] == nlohmann::json::parse(R"(
    {"name": "panel", "index": 0, "page": 1, "rect": [2, 2, 6, 10], "size": [8, 13],
     "origin": [2, 10], "scale": 1, "key": null, "slice": [1, 2, 2, 3],
     "boxes": {"hit": [0, 1, 3, 3]}, "density": 0.8, "drawn_size": [7.5, 12.5],
     "drawn_slice": [1.5, 2.5, 2, 3.5], "drawn_boxes": {"hit": [0.5, 1, 3.5, 4.5]}})"));
}

BOOST_AUTO_TEST_CASE(text_follows_a_companion_and_never_a_gutter) {
  HandMade art = snow_and_sand();
  const auto text = [&] {
    art.write();
    return run({"inspect", "hand.atlasbin"}).out;
  };
  const std::string first = text();
  BOOST_TEST(contains(first,
                      R"(page "p1" size=64,32 format=rgba8 levels=1 bytes=8192 )"
                      R"(group="levels/snow" companion="_mask":"p3" companion="_n":"p2" packed)"));
  BOOST_TEST(contains(first, " density=2 drawn_size=7.5,4.5 pixels="));
  art.pages[1].picture.at(1, 2) = art.pages[2].picture.at(8, 2) = red;
  BOOST_TEST(text() == first);
  art.pages[3].picture.at(2, 2) = 0;
  BOOST_TEST(text() != first);
}

BOOST_AUTO_TEST_CASE(a_sprites_hash_follows_its_pixels_and_not_their_place) {
  const Picture body = Picture(12, 9).paste(noise(5, 4), 3, 2);
  const auto hash_of = [](const Picture& sheet, const std::string& rect, Words options) {
    write_sheet("art/a", sheet, "other:1,1,9,7\ns:" + rect + "\n");
    options.emplace_back("art");
    bake(options);
    const std::string text = run({"inspect", "out.atlasbin"}).out;
    return text.substr(text.rfind("pixels="));
  };
  const std::string hash = hash_of(body, "0,0,12,9", {});
  BOOST_TEST(hash_of(noise(30, 20, 5).paste(body, 7, 6), "7,6,12,9", {}) == hash);
  BOOST_TEST(hash_of(body, "0,0,12,9", {"--repack"}) == hash);
  BOOST_TEST(hash_of(body, "0,0,11,9", {}) != hash);
  BOOST_TEST(hash_of(Picture(12, 9).paste(noise(5, 4), 4, 2), "0,0,12,9", {}) != hash);
  BOOST_TEST(hash_of(Picture(12, 9).paste(noise(5, 4), 3, 3), "0,0,12,9", {}) != hash);
  BOOST_TEST(hash_of(Picture(body).fill(11, 8, 1, 1, 1), "0,0,12,9", {}) != hash);
}

BOOST_AUTO_TEST_CASE(verify_finds_a_group_that_lacks_a_companion) {
  HandMade art = snow_and_sand();
  art.pages_of_group[1] = {0, 1, 3};
  art.write();
  BOOST_TEST(contains(run({"verify", "hand.atlasbin"}).err,
                      "the pages of 'levels/snow' lack the companion 'p2'"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace inspect_test
