#include "support/project.hpp"

namespace saddy_json_test {

using namespace support;

/// The first entry is on line 2.
std::string atlas_json(const std::string& entries, const std::string& image = "a.png") {
  return R"({"resource": "sheet", "file": ")" + image + "\", \"atlas\": [\n" + entries + "\n]}";
}

const std::string coin = R"({"name": "coins/1 <&>", "size": "24;24", "texrect": "4;8;6;5"})";

struct Art : Project {
  Art() { write("a.png", noise(16, 16).fill(4, 8, 1, 1, rgba(1, 2, 3))); }
};

BOOST_FIXTURE_TEST_SUITE(saddy_json, Art)

BOOST_AUTO_TEST_CASE(every_spelling_of_an_entry_means_the_same) {
  write(
      "s.json",
      atlas_json(
          R"({"name": "coins/1 <&>", "size": "24;24", "texrect": "4;8;6;5", "transparent": "1;2;3"})"));
  const auto file = bake({"s.json", "--key-order", "rbg"});
  const atlasbin::Sprite sprite = *file.find("s", "coins/1 <&>");
  BOOST_CHECK((sprite.rect == atlasbin::Rect{4, 8, 6, 5}));
  BOOST_CHECK((sprite.size == atlasbin::Size{24, 24}));
  BOOST_TEST(picture_of(file, sprite).drawn() ==
             noise(16, 16).crop(4, 8, 6, 5).fill(0, 0, 1, 1, 0));

  for (const std::string& text :
       {atlas_json(
            R"({"name": "coins\/1 \u003c&>", "size": {"width": 24.0, "height": "24"}, "more": [1],
            "texrect": {"p1": {"x": 4, "y": 8}, "p3": {"x": 1e1, "y": 13}}, "transparent": {"r": 1, "g": 2, "b": 3}})"),
        "\xEF\xBB\xBF// By hand.\r\n" +
            atlas_json(
                R"({"Name": "coins/1 <&>", "size": " 24 , 24.0", "transparent": "1;2;3", "texRect":
            {"p1": {"x": 4, "y": 8}, "p2": {"x": 10, "y": 8}, "p3": {"x": 10, "y": 13}, "p4": {"x": 4, "y": 13}}})",
                ".\\\\A.PNG")}) {
    write("s.json", text);
    BOOST_TEST((bake_to("variant", {"s.json"}) == read("out.atlasbin")), text);
  }
}

BOOST_AUTO_TEST_CASE(fractions_round_and_the_last_repeat_wins) {
  write("s.json",
        atlas_json(coin + ",\n" +
                   R"({"name": "coins/1 <&>", "size": "1.4;2", "texrect": "0.5;1.6;2;2"})"));
  const std::string warnings = warnings_of({"s.json"});
  BOOST_TEST(contains(warnings, "s.json:3: warning: 1.4 and any later fractions are rounded"));
  BOOST_TEST(
      contains(warnings, "s.json:2: warning: the name 'coins/1 <&>' on line 2 repeats line 3"));
  BOOST_CHECK((open("out.atlasbin").sprites()[0].rect == atlasbin::Rect{1, 2, 2, 2}));
}

BOOST_AUTO_TEST_CASE(wrong_files_get_their_line_and_cause_even_in_a_folder) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {atlas_json(coin + "\n" + coin), ":3: error: malformed JSON: unexpected '{'"},
      {atlas_json(coin + ","), ":3: error: malformed JSON: unexpected ']'"},
      {atlas_json(coin).substr(0, 110), ":2: error: malformed JSON"},
      {atlas_json(coin + ",\n" + std::string(100000, '[')),
       ":3: error: the values nest past the JSON depth limit of 64"},
      {atlas_json(R"({"name": "a", "texrect": "0;0;1;1"})"), ":2: error: the entry has no 'size'"},
      {atlas_json(R"({"name": "a", "size": "1;1", "texrect": "9;9;8;8"})"),
       ":2: error: 'a' is 8x8 at 9,9, outside the 16x16 image"},
      {atlas_json(R"({"name": "sheet", "size": "1;1", "texrect": "0;0;1;1"})"),
       ":2: error: the sprite 'sheet' has the name of"},
      {atlas_json(R"({"name": "a\u0000", "size": "1;1", "texrect": "0;0;1;1"})"),
       ":2: error: 'name' is "},
      {atlas_json("{\"name\": \"a\", \"texrect\": \"0;0;1;1\", \"size\": {\"width\": "
                  "1,\n\"height\": [1]\n}}"),
       ":3: error: 'height' is an array; write a number"},
      {atlas_json(coin).substr(0, 38), ":1: error: malformed JSON"},
      {atlas_json(coin).insert(45, "s"), ":1: error: the entry has no 'atlas'"},
      {atlas_json(coin, "gone.png"), ":1: error: cannot find the image 'gone.png'"},
      {atlas_json(coin, "tar7z:a.tar7z;a.png"),
       ":1: error: 'tar7z:a.tar7z;a.png' lies in an archive"}};
  for (const auto& [text, message] : cases) {
    write("s.json", text);
    BOOST_TEST(contains(errors_of({"."}), "s.json" + message));
  }
}

BOOST_AUTO_TEST_CASE(a_path_may_start_at_any_folder_above) {
  write("bin/data/ui/t.png", noise(16, 16));
  write("bin/data/ui/s.json", atlas_json(coin, "data/ui/t.png"));
  BOOST_TEST(page_names(bake({"bin/data"})) == Words{"ui/t.png"});
  BOOST_TEST(page_names(bake({"bin/data/ui/s.json"})) == Words{"t.png"});
}

BOOST_AUTO_TEST_CASE(a_resource_list_gives_textures_atlases_and_fonts) {
  write("ui/s.json", atlas_json(coin));
  write("sky.png", Picture(5, 3, magenta).fill(0, 0, 2, 3, blue));
  write("f.ttf", font_file("glyphs"));
  write("list.json", R"([
    {"type": "sad::Texture", "filename": "sky.png", "name": "back/sky", "transparent": "255;0;255"},
    {"type": "sad::resource::TextureAtlasFile", "filename": "ui/s.json"},
    {"type": "sad::freetype::Font", "filename": "f.ttf", "name": "title"},
    {"type": "sad::irrklang::Sound", "filename": "gone.ogg", "name": "jump"}])");
  BOOST_TEST(contains(run({"bake", "list.json", "-o", "direct"}).out,
                      "Passed over 1 listed resource that is not art"));
  const auto file = bake({"."});
  BOOST_CHECK(read("direct") == read("out.atlasbin"));
  BOOST_TEST(atlas_names(file) == (Words{"list", "ui/s"}));
  BOOST_TEST(page_names(file) == (Words{"a.png", "sky.png"}));
  BOOST_TEST(picture_of(file, "back/sky").drawn() == Picture(5, 3).fill(0, 0, 2, 3, blue));
  BOOST_TEST(file.fonts().size() == 1U);
  BOOST_TEST(file.fonts()[0].name == "title");
  BOOST_CHECK((bake({".", "--no-pixels"}).find("back/sky")->rect == atlasbin::Rect{0, 0, 5, 3}));
}

BOOST_AUTO_TEST_CASE(other_json_is_passed_over_in_a_folder_and_refused_when_named) {
  write("settings.json", R"({"atlas": "big", "resource": 1, "file": "x"})");
  write("scene.json", R"([{"type": "sad::Sprite2D", "options": {"filename": "x"}}])");
  BOOST_TEST(atlas_names(bake({"."})) == Words{"root"});
  BOOST_TEST(
      contains(errors_of({"settings.json"}), "settings.json:1: error: this is no Saddy atlas"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace saddy_json_test
