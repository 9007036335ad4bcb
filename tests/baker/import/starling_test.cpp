#include "baker/import/edits.hpp"

namespace starling_test {

using namespace support;
using atlasbin::Point;

const Description animate{"s.xml", R"(<TextureAtlas imagePath="art/a.png">
<SubTexture name="idle0000" x="1" y="2" width="10" height="6" pivotX="8" pivotY="11.5"
  frameX="-4" frameY="-2" frameWidth="16" frameHeight="12"/>
<SubTexture name="idle0001" x="0" y="0" width="0" height="0" frameWidth="16" frameHeight="12"/>
<SubTexture name="idle up0000" x="12" y="0" width="4" height="4" pivotX="1" pivotY="2"/>
<SubTexture name="idle up0001" x="16" y="0" width="4" height="4"/>
<SubTexture name="idle wide" x="16" y="0" width="4" height="4"/>
<SubTexture name="jump" x="20" y="0" width="5" height="4"/>
</TextureAtlas>)"};

BOOST_FIXTURE_TEST_SUITE(starling, WithSheet)

BOOST_AUTO_TEST_CASE(frames_keep_their_full_size_even_when_blank) {
  animate.write();
  const auto file = bake({"."});
  BOOST_TEST(picture_of(file, "idle0000") == Picture(16, 12).paste(page.crop(1, 2, 10, 6), 4, 2));
  BOOST_TEST(picture_of(file, "idle0001") == Picture(16, 12));
  BOOST_TEST(frames_of(file, "idle") == (Words{"idle0000[0]", "idle0001[0]"}));
}

BOOST_AUTO_TEST_CASE(a_first_frame_shares_its_pivot_with_names_that_start_the_same) {
  animate.write();
  const auto file = bake({"s.xml"});
  BOOST_CHECK((origin_of(file, "idle0001") == Point{8, 11.5F}));
  BOOST_CHECK((origin_of(file, "idle up0001") == Point{1, 2}));
  BOOST_CHECK((origin_of(file, "idle wide") == Point{8, 11.5F}));
  BOOST_CHECK((origin_of(file, "jump") == Point{0, 0}));
}

BOOST_AUTO_TEST_CASE(files_as_people_save_them_equal_the_clean_one) {
  animate.check_harmless({{"art/a.png", "Art\\a.PNG"},
                          {"SubTexture", "subtexture"},
                          {"TextureAtlas", "Sheet"},
                          {"<TextureAtlas", "<?xml version='1.0'?><!-- <a> --><TextureAtlas"},
                          {R"(width="5" height="4")", R"(H="4.0" w=" 5 " tint="" rotated="False")"},
                          {R"(x="20")", R"(x="20" frameX="-3" frameWidth="0" frameHeight="0")"}});
}

BOOST_AUTO_TEST_CASE(a_stale_image_falls_back_to_the_stem) {
  write("s.png", page);
  animate.write({"art/a.png", "sprites.png"});
  BOOST_TEST(page_names(bake({"s.xml"})) == Words{"s.png"});
}

BOOST_AUTO_TEST_CASE(doubtful_entries_get_a_warning) {
  const auto rounded = animate.check_warning({R"(x="20")", R"(x="20.6")", ":8: warning: 20.6"});
  BOOST_TEST(picture_of(rounded, "jump") == page.crop(21, 0, 5, 4));
  const auto repeated =
      animate.check_warning({"idle wide", "jump", ":7: warning: the name 'jump'"});
  BOOST_TEST(picture_of(repeated, "jump") == page.crop(20, 0, 5, 4));
  animate.check_warning({R"(x="20")", R"(x="20" flipX="true")", ":8: warning: the flip of 'jump'"});
  animate.check_warning({R"(SubTexture name="jump")", "Sub", ":8: warning: the unknown element"});
}

BOOST_AUTO_TEST_CASE(damage_gets_its_line_and_cause) {
  animate.check_errors(
      {{R"(x="20")", "", ":8: error: the attribute 'x' of 'SubTexture' is missing"},
       {R"(x="20")", R"(x="2,5")", ":8: error: x '2,5' has 2 numbers"},
       {R"(x="20")", R"(x="20" X="1")", ":8: error: malformed XML: the attribute 'x' is repeated"},
       {R"(x="20")", R"(x="20" rotated="90")", ":8: error: rotated is '90'; write true or false"},
       {R"(frameX="-4")", R"(frameX="40000")", ":2: error: the trimmed 10x6 pixels at -40000,2"},
       {"</TextureAtlas>", "", ":1: error: malformed XML"}});
}

BOOST_AUTO_TEST_CASE(a_pivot_of_zero_is_none) {
  animate.write({R"(pivotX="1" pivotY="2")", R"(pivotX="0" pivotY="0")"});
  const auto file = bake({"s.xml"});
  BOOST_CHECK((origin_of(file, "idle up0000") == Point{8, 11.5F}));
  BOOST_CHECK((origin_of(file, "idle up0001") == Point{8, 11.5F}));
}

BOOST_AUTO_TEST_CASE(pixels_outside_their_frame_keep_their_place) {
  animate.write({R"(frameX="-4" frameY="-2")", R"(frameX="3" frameY="-8")"});
  const auto file = bake({"s.xml"});
  BOOST_TEST(picture_of(file, "idle0000") == Picture(19, 14).paste(page.crop(1, 2, 10, 6), 0, 8));
  BOOST_CHECK((origin_of(file, "idle0000") == Point{11, 11.5F}));
  BOOST_CHECK((origin_of(file, "idle0001") == Point{8, 11.5F}));

  const Edit outside{R"(x="20")", R"(x="20" frameX="1" frameY="2" frameWidth="2" frameHeight="9")"};
  animate.write(outside);
  BOOST_CHECK((origin_of(bake({"s.xml"}), "jump") == Point{1, 2}));
  const baker::DescribedSprite jump = document_of("s.xml", read("s.xml")).sprites.back();
  BOOST_CHECK((jump.overhang == baker::Insets{1, 2, 2, 0}));
  BOOST_TEST(!jump.states_origin);
}

BOOST_AUTO_TEST_CASE(utf16_with_its_mark_equals_utf8) {
  animate.write({"jump", "\xC3\xA9\xF0\x9F\x98\x80"});
  const std::string clean = bake_to("clean", {"."});
  std::u16string text = u"\uFEFF" + std::u16string(animate.text.begin(), animate.text.end());
  text.replace(text.find(u"jump"), 4, u"\u00E9\U0001F600");
  for (const bool is_big_endian : {false, true}) {
    std::string bytes;
    for (const uint32_t unit : text)
      put(bytes, is_big_endian ? unit >> 8 | (unit & 255) << 8 : unit, 2);
    write("s.xml", bytes);
    BOOST_TEST((bake_to("wide", {"."}) == clean));
  }
}

BOOST_AUTO_TEST_CASE(generic_xml_has_trim_pivots_and_rotation) {
  const Description generic{"s.xml", R"(<TextureAtlas imagePath="art/a.png" width="32" height="16">
<sprite n="a" x="1" y="2" w="10" h="6" oX="4" oY="1" oW="16" oH="12" pX="0.25" pY="1"/>
<sprite n="b" x="12" y="3" w="1" h="2" r="y"/>
</TextureAtlas>)"};
  generic.write();
  const auto file = bake({"."});
  BOOST_TEST(picture_of(file, "a").drawn() == Picture(16, 12).paste(page.crop(1, 2, 10, 6), 4, 1));
  BOOST_CHECK((origin_of(file, "a") == Point{4, 12}));
  BOOST_TEST(picture_of(file, "b") ==
             Picture(2, 1, page.at(12, 3)).fill(1, 0, 1, 1, page.at(12, 4)));
  generic.check_harmless({{R"(r="y")", R"(R="true")"}, {R"(n="a")", R"(n="a" r="n")"}});
  generic.check_errors({{R"(r="y"/>)", "><vertices>0 0</vertices></sprite>",
                         ":3: error: 'b' is packed as a polygon"},
                        {R"(oH="12")", "", ":2: error: the attribute 'oH'"}});
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace starling_test
