#include <fmt/format.h>

#include "support/project.hpp"

namespace saddy_test {

using namespace support;
using atlasbin::Status;

BOOST_FIXTURE_TEST_SUITE(saddy, Project)

BOOST_AUTO_TEST_CASE(one_name_has_a_sprite_for_each_index) {
  write("a.png", noise(16, 16));
  write("b.png", noise(16, 16, 2));
  write("s.xml",
        "<sprites><door.big-2 index='2' texture='b.png' size='200;100' texrect='1;2;3;4'/>"
        "<door.big-2 texture='a.png' size='64;64' texrect='5;6;7;8'/></sprites>");
  const auto file = bake({"s.xml"});
  const atlasbin::Sprite second = *file.find("s", "door.big-2", 2);
  BOOST_CHECK((second.size == atlasbin::Size{200, 100}));
  BOOST_TEST(picture_of(file, second) == noise(16, 16, 2).crop(1, 2, 3, 4));
  BOOST_TEST(picture_of(file, "door.big-2") == noise(16, 16).crop(5, 6, 7, 8));
  BOOST_TEST(file.find("door.big-2", 1).status() == Status::not_found);
}

BOOST_AUTO_TEST_CASE(files_as_people_save_them_equal_the_clean_one) {
  write("a.png", noise(16, 16));
  write("s.xml", sprites_xml({entry("герой", "0;0;16;16")}));
  const std::string clean = bake_to("clean", {"s.xml"});
  for (const char* text :
       {"\xEF\xBB\xBF<?xml version='1.0' encoding='UTF-8'?>\r\n<!-- <b> --><sprites>\r<!-- a > b "
        "-->"
        "<герой texture='a.png' size='8;8' texrect='0,0,16,16'/></sprites><!-- end -->\n\n",
        "\n <SPRITES version='2'><герой TEXTURE = \" a.png \"\n\tSize='8, 8' texRect=' 0 ; 0 ; 16 "
        "; 16 '"
        " Index='0'>\n</герой ></SPRITES >",
        "<!DOCTYPE sprites [<!ELEMENT sprites ANY>]><sprites>"
        "<герой texture='.\\A&#46;PNG' size='8;8' texrect='0;0;16;16' /></sprites>"}) {
    write("s.xml", text);
    BOOST_TEST((bake_to("variant", {"s.xml"}) == clean), text);
  }
}

BOOST_AUTO_TEST_CASE(references_and_spaces_in_a_value_mean_what_xml_says) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"&lt;&gt;&quot;&apos;&amp;amp;", "<>\"'&amp;"},
      {"&#233;&#xe9;&#x00E9;&#x82F1;&#128512;", "ééé英😀"},
      {"R&D & guns&ammo &1; &;&", "R&D & guns&ammo &1; &;&"},
      {"a\tb\nc\r\nd", "a b c d"},
      {"a&#9;b", "a\tb"}};
  for (const auto& [spelling, meaning] : cases) {
    write(meaning + ".png", noise(8, 8));
    write("s.xml", sprites_xml({entry("a", "0;0;8;8", "", spelling + ".png")}));
    BOOST_TEST(page_names(bake({"s.xml"})) == Words{meaning + ".png"});
  }
  write("s.xml",
        "<sprites><a texture='a b c d.png' size='8;8' texrect='0;0;8;8'>&#13;\n</a></sprites>");
  BOOST_TEST(bake({"s.xml"}).sprites().size() == 1U);
}

BOOST_AUTO_TEST_CASE(a_wrong_reference_gets_its_line_and_cause) {
  write("a.png", noise(8, 8));
  const std::vector<std::pair<Words, std::string>> cases{
      {{"&eacute;", "&AMP;", "&my-folder.2;", "&é;"}, "is not one of XML's own five"},
      {{"&#6a;", "&#;", "&#x;", "&#X41;", "&#xG;", "&#65", "&#"}, "is not a character reference"},
      {{"&#0;", "&#x1F;", "&#-65;", "&#xD800;", "&#57343;", "&#xFFFE;", "&#x110000;",
        "&#4294967361;"},
       "is not a character that XML allows"}};
  for (const auto& [references, cause] : cases) {
    for (const std::string& reference : references) {
      write("s.xml",
            sprites_xml({entry("a", "0;0;8;8"), entry("b", "0;0;8;8", "", "a.png" + reference)}));
      const std::string errors = errors_of({"s.xml"});
      BOOST_TEST(contains(errors, "s.xml:3: error: "));
      BOOST_TEST(contains(errors, fmt::format("'{}' {}", reference, cause)));
    }
  }
}

BOOST_AUTO_TEST_CASE(the_last_repeat_wins_and_unknown_attributes_warn) {
  write("a.png", noise(16, 16));
  write("s.xml", sprites_xml({entry("a", "1;0;1;1", "", "gone.png"),
                              entry("a", "2;0;1;1", "transparant='0;0;0'")}));
  const std::string warnings = warnings_of({"s.xml"});
  BOOST_TEST(
      contains(warnings, "s.xml:2: warning: the name 'a' on line 2 repeats line 3, which wins"));
  BOOST_TEST(contains(warnings, "s.xml:3: warning: the unknown attribute 'transparant'"));
  BOOST_TEST(open("out.atlasbin").find("a")->rect.x == 2);
}

BOOST_AUTO_TEST_CASE(wrong_files_get_their_line_and_cause) {
  write("a.png", noise(16, 16));
  const std::string good = entry("a", "0;0;8;8");
  const std::vector<std::pair<std::string, std::string>> cases{
      {sprites_xml({good, entry("b", "0;0;8;8", "transparent='0;102;404'")}),
       ":3: error: the colour key '0;102;404' has the value 404"},
      {sprites_xml({entry("a", "0;0;8")}), ":2: error: texrect '0;0;8' has 3 numbers"},
      {sprites_xml({entry("a", "0;0;8;8", "index='x'")}),
       ":2: error: 'x' in index is not a whole number"},
      {sprites_xml({"<a texture='a.png' size='8;8'/>"}),
       ":2: error: the attribute 'texrect' of 'a' is missing"},
      {sprites_xml({"<a size='8;8' texrect='0;0;1;1'/>"}), ":2: error: the attribute 'texture'"},
      {sprites_xml({good, entry("b", "0;0;8;8", "", "gone.png")}),
       ":3: error: cannot find the image 'gone.png'"},
      {sprites_xml({entry("a", "0;0;8;8", "SIZE='1;1'")}),
       ":2: error: malformed XML: the attribute 'size' is repeated"},
      {sprites_xml({good, "<b texture='a.png'>", good}),
       ":3: error: malformed XML: the element 'b' is never closed; end its tag with '/>'"},
      {sprites_xml({"<group>", good, "</group>"}), ":2: error: the element 'group' has content"},
      {sprites_xml({good, "b texture='a.png'/>"}), ":3: error: the text 'b texture="},
      {sprites_xml({good, "<b texture=a.png/>"}), ":3: error: malformed XML"},
      {"<sprites>\n" + good, ":1: error: malformed XML: the element 'sprites' is never closed"},
      {"<sprites></sprite>", "'sprites' is never closed"},
      {sprites_xml({}) + sprites_xml({good}), ":3: error: malformed XML: there is a second root"},
      {"<!-- nothing -->", ":1: error: the XML has no root element"},
      {"\n<sprite>" + good + "</sprite>",
       ":2: error: the root is 'sprite', but its entries have texrect"},
      {"<level/>", ":1: error: the XML root is 'level'"},
      {"hello", ":1: error: this is not XML"}};
  for (const auto& [text, message] : cases) {
    write("s.xml", text);
    BOOST_TEST(contains(errors_of({"s.xml"}), message));
  }
}

BOOST_AUTO_TEST_CASE(a_globalconfig_names_atlases_of_both_formats_and_fonts) {
  write_sheet("z/pz", noise(8, 8), "p:0,0,8,8\n");
  write("a.png", noise(8, 8, 2));
  write("s.xml", sprites_xml({entry("s", "0;0;8;8")}));
  write("TITLE.TTF", font_file("glyphs"));
  write("g.xml",
        "<GlobalConfig>\n<Font Name='Title' File='title.ttf'/>\n<config name='One' file='s.xml'/>\n"
        "<config name='Two' file='s.xml'/>\n<CONFIG name='Old' file='z\\pz.atlas'/>\n"
        "<config name='One' file='gone.xml'/>\n<sound name='x'/>\n</GlobalConfig>");
  const std::string warnings = warnings_of({"."});
  BOOST_TEST(contains(warnings, "g.xml:6: warning: the name 'One' on line 6 repeats line 3"));
  BOOST_TEST(contains(warnings, "g.xml:7: warning: the unknown element 'sound'"));

  const auto file = open("out.atlasbin");
  BOOST_TEST(atlas_names(file) == (Words{"Old", "One", "Two"}));
  BOOST_TEST(page_names(file) == (Words{"a.png", "z/pz.png"}));
  std::string font(file.find_font("Title")->byte_size, '\0');
  BOOST_TEST(atlasbin::Decoder().decode_font(file, 0, std::as_writable_bytes(std::span(font))) ==
             Status::ok);
  BOOST_TEST(font == font_file("glyphs"));
}

BOOST_AUTO_TEST_CASE(a_globalconfig_refuses_wrong_links) {
  write("other.xml", "<globalconfig/>");
  write("level.xml", "<level/>");
  write("text.ttf", "not a font");
  write("cut.ttf", font_file("glyphs").substr(0, 30));
  write("g.xml",
        "<globalconfig>\n<config name='a' file='other.xml'/>\n<config name='b' file='gone.xml'/>\n"
        "<font name='c' file='text.ttf'/>\n<font name='d' file='cut.ttf'/>\n<font file='x'/>\n"
        "<config name='e' file='level.xml'/>\n</globalconfig>");
  const std::string errors = errors_of({"."});
  for (const char* message :
       {"g.xml:2: error: ./other.xml is another globalconfig",
        "g.xml:3: error: cannot find the file 'gone.xml'",
        "g.xml:4: error: ./text.ttf: the file is not a TrueType or OpenType font",
        "g.xml:5: error: ./cut.ttf: the font is truncated", "g.xml:6: error: the attribute 'name'",
        "level.xml:1: error: the XML root is 'level'"}) {
    BOOST_TEST(contains(errors, message));
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace saddy_test
