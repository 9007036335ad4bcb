// What descriptions state outright, as against what follows from their formats' defaults.
#include "baker/import/edits.hpp"

namespace stated_test {

using namespace support;

const std::string frames = R"("frames": {"a": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}})";
const std::string plist = "<plist><dict><key>frames</key><dict/>";

BOOST_AUTO_TEST_SUITE(stated)

BOOST_AUTO_TEST_CASE(the_size_of_a_page) {
  const Words texts{
      '{' + frames + R"(, "meta": {"size": {"w": 64, "h": 48}}})",
      '{' + frames + R"(, "meta": {"app": "aseprite", "size": {"w": 64, "h": 48}}})",
      R"({"textures": [{"size": {"w": 64, "h": 48}, )" + frames + "}]}",
      R"({"ATLAS": {"SPRITES": [{"SPRITE": {"name": "0", "x": 0, "y": 0, "w": 1, "h": 1}}]},
          "meta": {"size": {"w": 64, "h": 48}}})",
      R"(<TextureAtlas width="64" height="48"/>)",
      plist +
          "<key>metadata</key><dict><key>size</key><string>{64,48}</string></dict></dict></plist>",
      plist +
          "<key>texture</key><dict><key>width</key><real>64</real><key>height</key><real>48</"
          "real></dict></dict></plist>",
      "a.png\nsize: 64, 48\n"};
  for (const std::string& text : texts) {
    BOOST_TEST((document_of("a", text).sheets.at(0).stated_size == baker::Size{64, 48}), text);
    for (const char* useless : {"0", "-1", "1e9"}) {
      BOOST_TEST(
          !document_of("a", boost::replace_all_copy(text, "64", useless)).sheets.at(0).stated_size);
    }
  }
  BOOST_TEST(!document_of("a", R"(<TextureAtlas width="64px"/>)").sheets.at(0).stated_size);
}

BOOST_AUTO_TEST_CASE(the_origin_of_a_sprite) {
  // Each states an origin only with the part between the bars.
  for (
      const auto& [path, text] : std::vector<std::pair<std::string, std::string>>{
          {"a.atlas", "1\n1\na:0,0,1,1|,0,0|"},
          {"a.json",
           R"({"frames": {"a": {"frame": {"x":0,"y":0,"w":1,"h":1}|, "pivot": {"x":0,"y":0}|}}})"},
          {"a.xml",
           R"(<TextureAtlas><SubTexture name="a" x="0" y="0" w="1" h="1"| pivotX="0"|/></TextureAtlas>)"},
          {"a.tsx",
           R"(<tileset tilewidth="8" tileheight="8">|<tileoffset/>|<image source="a.png"/></tileset>)"}}) {
    const std::string without = text.substr(0, text.find('|')) + text.substr(text.rfind('|') + 1);
    BOOST_TEST(!document_of(path, without).sprites.at(0).states_origin, path);
    BOOST_TEST(
        document_of(path, boost::replace_all_copy(text, "|", "")).sprites.at(0).states_origin,
        path);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace stated_test
