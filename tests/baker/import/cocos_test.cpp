#include "baker/import/edits.hpp"

namespace cocos_test {

using namespace support;
using namespace std::string_literals;

const Description plist{"s.plist", R"(<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "PropertyList-1.0.dtd">
<plist version="1.0"><dict><key>frames</key><dict>
<key>R&amp;D</key><dict>
  <key>aliases</key><array><string>lab</string></array>
  <key>anchor</key><string>{0.5,0.25}</string>
  <key>spriteOffset</key><string>{1.5,2}</string>
  <key>spriteSize</key><string>{10,6}</string>
  <key>spriteSourceSize</key><string>{15,12}</string>
  <key>textureRect</key><string>{{1,2},{10,6}}</string>
  <key>textureRotated</key><false/></dict>
<key>wall</key><dict><key>frame</key><string>{{12,0},{4,4}}</string></dict></dict>
<key>metadata</key><dict><key>format</key><integer>3</integer>
<key>textureFileName</key><string>art/a.png</string></dict></dict></plist>)"};

BOOST_FIXTURE_TEST_SUITE(cocos, WithSheet)

BOOST_AUTO_TEST_CASE(offsets_and_anchors_point_up_and_an_alias_is_a_sprite) {
  plist.write();
  const auto file = bake({"."});
  for (const char* name : {"R&D", "lab"}) {
    BOOST_TEST(picture_of(file, name) == Picture(15, 12).paste(page.crop(1, 2, 10, 6), 4, 1));
    BOOST_CHECK((origin_of(file, name) == atlasbin::Point{7.5F, 9}));
  }
}

BOOST_AUTO_TEST_CASE(files_as_people_save_them_equal_the_clean_one) {
  plist.check_harmless(
      {{"art/a.png", "ART\\a.png"},
       {"{{1,2},{10,6}}", " { {1.0, 2}, {6, 10} }\n"},
       {"<false/>", "<string>false</string><key>note</key><data>AA==</data>"},
       {"spriteSize", "SPRITESIZE"},
       {"R&amp;D", "<![CDATA[R&D]]>"},
       {"<key>format</key><integer>3</integer>", "<!-- none -->"},
       {"{1.5,2}</string>",
        "{1,2}</string><key>spriteColorRect</key><string>{{4,1},{10,6}}</string>"}});
}

BOOST_AUTO_TEST_CASE(the_image_is_the_one_that_the_engine_loads) {
  write("s.png", page);
  write("art/a-hd.png", page);
  const auto real = [](const std::string& name) {
    return Edit{"<key>format",
                "<key>realTextureFileName</key><string>" + name + "</string><key>format"};
  };
  for (const auto& [edit, image] : {std::pair{Edit{"art/a.png", "gone.pvr.ccz"}, "s.png"},
                                    {{"metadata", "other"}, "s.png"},
                                    {real("art/a-hd.png"), "art/a-hd.png"},
                                    {real("s.png"), "art/a.png"}}) {
    plist.write(edit);
    BOOST_TEST(page_names(bake({"s.plist"})) == Words{image});
  }
}

BOOST_AUTO_TEST_CASE(a_premultiplied_page_is_made_straight) {
  write("art/a.png", Picture(32, 16, rgba(51, 0, 17, 51)));
  plist.write({"<key>format", "<key>premultiplyAlpha</key><true/><key>format"});
  BOOST_TEST(picture_of(bake({"s.plist"}), "wall") == Picture(4, 4, rgba(255, 0, 85, 51)));
}

BOOST_AUTO_TEST_CASE(a_frame_wins_over_an_alias) {
  const auto file = plist.check_warning({"lab", "wall", ":5: warning: the name 'wall'"});
  BOOST_TEST(picture_of(file, "wall") == page.crop(12, 0, 4, 4));
}

BOOST_AUTO_TEST_CASE(damage_gets_its_line_and_cause) {
  plist.check_errors(
      {{"{1.5,2}", "{1.5}", ":7: error: 'spriteOffset' is '{1.5}'; write two numbers"},
       {"{1.5,2}", "{40000.5,2}", ":4: error: the trimmed 10x6 pixels at 40003,1"},
       {"<false/>", "<dict/>", ":11: error: 'textureRotated' is <dict>; write <true/>"},
       {"<false/>", "", ":11: error: the key 'textureRotated' has no value"},
       {"<key>anchor</key>", "", ":6: error: the 'string' here has no <key>"},
       {"<key>anchor</key>", "key", ":6: error: the text 'key' lies outside any tag"},
       {"anchor", "vertices", ":4: error: 'R&D' is packed as a polygon"},
       {">frame<", ">rect<", ":12: error: 'wall' has no rect"},
       {">3<", ">4<", ":13: error: the format is 4"},
       {"</plist>", "", ":3: error: malformed XML"}});
}

BOOST_AUTO_TEST_CASE(a_binary_plist_is_named_as_such) {
  write("Info.plist",
        "bplist00\xD1\x01\x02\x5F\x10\x0F"
        "CFBundleVersion\0"s);
  BOOST_TEST(bake({"."}).sprites().size() == 1U);
  BOOST_TEST(contains(errors_of({"Info.plist"}), "Info.plist: error: this is a binary plist"));
  write("s.plist", "bplist00\xD2\x01\x02Vframes[textureRect\0"s);
  BOOST_TEST(contains(errors_of({"."}), "s.plist: error: this is a binary plist"));
}

BOOST_AUTO_TEST_CASE(an_offset_moves_a_frame_that_is_not_trimmed) {
  write("s.plist", boost::replace_all_copy(boost::replace_all_copy(plist.text, "{15,12}", "{10,6}"),
                                           "{1.5,2}", "{2,1}"));
  const auto file = bake({"."});
  BOOST_TEST(picture_of(file, "lab") == Picture(12, 7).paste(page.crop(1, 2, 10, 6), 2, 0));
  BOOST_CHECK((origin_of(file, "lab") == atlasbin::Point{5, 5.5F}));
}

BOOST_AUTO_TEST_CASE(a_name_makes_a_nine_patch_unless_it_is_numbered) {
  const std::string text = boost::replace_all_copy(plist.text, "R&amp;D", "a.9.png");
  const auto sprites = document_of("s.plist", text).sprites;
  BOOST_TEST((sprites.at(0).has_nine_patch_border && sprites.at(1).has_nine_patch_border));
  BOOST_TEST(!sprites.at(2).has_nine_patch_border);
  BOOST_TEST(sprites[0].origin_x == 6.5F);
  for (const char* neighbour : {"a.8.png", "a.10.png"}) {
    const auto numbered = document_of("s.plist", boost::replace_all_copy(text, "wall", neighbour));
    BOOST_TEST(
        std::ranges::none_of(numbered.sprites, &baker::DescribedSprite::has_nine_patch_border));
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace cocos_test
