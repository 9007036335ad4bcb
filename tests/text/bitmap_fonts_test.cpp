#include "text/fonts.hpp"

namespace bitmap_fonts_test {

using namespace support;
using atlasbin::Quad;

const std::string as_text = R"(info face="My Font" size=-12 charset="" unicode=0 padding=0,0,0,0
common lineHeight=14 base=11 scaleW=16 scaleH=16 pages=2 packed=0
page id=0 file="first page.png"
page id=1 file="second.png"
chars count=99
char id=86   x=1 y=2 width=5 height=6 xoffset=-1 yoffset=3 xadvance=7 page=1 chnl=0 letter="""
char letter=" " id=32 x=0 y=0 width=3 height=1 xoffset=0 yoffset=0 xadvance=4 page=0 chnl=15
char id=65 x=8 y=1 width=4 height=5 xoffset=1 yoffset=2 xadvance=6 page=0 chnl=15
char id=-1 x=0 y=8 width=2 height=2 xoffset=0 yoffset=0 xadvance=3 page=0 chnl=15
kerning first=65 second=86 amount=-2
kerning first=65 second=90 amount=5
)";

const std::string as_xml = R"(<?xml version="1.0"?>
<font><info size="12"/><common lineHeight="14" base="11"/>
<pages><page id="1" file="C:\fonts\second.png"/><page id="0" file="first page.png"/></pages><chars>
<char id="86" x="1" y="2" width="5" height="6" xoffset="-1" yoffset="3" xadvance="7" page="1"/>
<char id="32" x="0" y="0" width="0" height="0" xadvance="4"/>
<char id="65" x="8" y="1" width="4" height="5" xoffset="1" yoffset="2" xadvance="6" page="0"/>
<char id="0" x="0" y="8" width="2" height="2" xadvance="3"/>
</chars><kernings><kerning first="65" second="86" amount="-2"/></kernings></font>)";

std::string as_binary() {
  std::string bytes = "BMF\3";
  const auto block = [&](char type, const std::string& body) {
    put(bytes += type, body.size(), 4);
    bytes += body;
  };
  const auto fields = [](std::vector<int> values, std::vector<int> sizes) {
    std::string body;
    for (size_t i = 0; i < values.size(); ++i) {
      put(body, static_cast<uint64_t>(values[i]), sizes[i % sizes.size()]);
    }
    return body;
  };
  block(1, fields({-12, 0, 0, 0}, {2, 4, 4, 4}) + std::string("My Font\0", 8));
  block(2, fields({14, 11, 16, 16, 2, 0, 0}, {2, 2, 2, 2, 2, 1, 4}));
  block(3, std::string("first page.png\0second.png\0", 26));
  block(4, fields({86, 1, 2, 5, 6, -1, 3, 7, 1, 15, 32, 0, 0, 0, 0, 0, 0, 4, 0, 15,
                   65, 8, 1, 4, 5, 1,  2, 6, 0, 15, -1, 0, 8, 2, 2, 0, 0, 3, 0, 15},
                  {4, 2, 2, 2, 2, 2, 2, 2, 1, 1}));
  block(5, fields({65, 86, -2}, {4, 4, 2}));
  return bytes;
}

struct TwoPages : Project {
  TwoPages() {
    write("art/fonts/first page.png", noise(16, 16, 1));
    write("art/fonts/second.png", noise(16, 16, 2));
  }
};

std::string one_glyph(const std::string& common, const std::string& glyph) {
  return "info size=8\ncommon lineHeight=9 base=7 " + common + "\npage id=0 file=\"small.png\"\n" +
         "char id=65 xadvance=5 " + glyph + "\n";
}

Picture first_glyph(const atlasbin::File& file) {
  return drawn_on(Picture(8, 8), 0, 0, page_of(file, file.glyphs(file.faces()[0])[0].page),
                  file.glyphs(file.faces()[0])[0]);
}

BOOST_FIXTURE_TEST_SUITE(bitmap_fonts, Project)

BOOST_FIXTURE_TEST_CASE(a_description_gives_a_face_and_its_pages_give_no_sprites, TwoPages) {
  write("art/fonts/ui.fnt", as_text);
  for (const Words& words : {Words{"art"}, Words{"art", "--repack"}}) {
    const auto file = bake(words);
    BOOST_TEST(file.sprites().size() == 0U);
    const atlasbin::Face face = *file.find_face("fonts/ui");
    BOOST_TEST((face.size == 12 && face.line_height == 14 && face.base == 11));
    BOOST_TEST(face.glyph_count == 4U);
    const atlasbin::Glyph v = *file.find_glyph(face, 'V');
    BOOST_CHECK((v.quad == Quad{-1, 3, 5, 6} && v.advance == 7));
    BOOST_TEST(picture_of(file, v) == noise(16, 16, 2).crop(1, 2, 5, 6));
    BOOST_TEST(picture_of(file, *file.find_glyph(face, 'A')) == noise(16, 16, 1).crop(8, 1, 4, 5));
    BOOST_TEST(file.find_glyph(face, ' ')->rect.width == 0);
    BOOST_TEST(file.find_glyph(face, 0xFFFD)->advance == 3);
    BOOST_TEST(file.kerning(face, 'A').size() == 1U);
    BOOST_TEST(file.kerning(face, 'A', 'V') == -2);
    BOOST_TEST(run({"verify", "out.atlasbin"}).code == 0);
  }
  const auto bare = bake({"art", "--no-pixels"});
  const atlasbin::Glyph v = *bare.find_glyph(bare.faces()[0], 'V');
  BOOST_TEST(bare.pages()[v.page].name == "fonts/second.png");
  BOOST_CHECK((v.rect == atlasbin::Rect{1, 2, 5, 6}));
}

BOOST_FIXTURE_TEST_CASE(every_form_and_encoding_gives_the_same_file, TwoPages) {
  write("art/fonts/ui.fnt", as_text);
  const std::string expected = bake_to("text", {"art"});
  std::string windows = "\xEF\xBB\xBF";
  std::string wide = "\xFF\xFE";
  for (const char c : as_text) {
    windows += c == '\n' ? "\r\n" : c == 'F' ? "\xE9" : std::string(1, c);
    (wide += c) += '\0';
  }
  for (const std::string& form : {as_xml, as_binary(), windows, wide}) {
    write("art/fonts/ui.fnt", form);
    BOOST_CHECK(bake_to("other", {"art"}) == expected);
  }
  fs::remove("art/fonts/ui.fnt");
  write("art/fonts/ui.xml", as_xml);
  BOOST_CHECK(bake_to("other", {"art"}) == expected);

  write("art/fonts/ui.fnt", as_text);
  BOOST_TEST(contains(warnings_of({"art"}), "already gives the face"));
}

BOOST_FIXTURE_TEST_CASE(damage_is_an_error_that_names_its_place, TwoPages) {
  const std::string binary = as_binary();
  write("art/fonts/ui.fnt", binary.substr(0, binary.size() - 3));
  BOOST_TEST(contains(errors_of({"art"}), "the font is cut short"));
  const auto with = [&](const std::string& line) {
    write("art/fonts/ui.fnt", as_text + line);
    return errors_of({"art"});
  };
  BOOST_TEST(
      contains(with("char id=66 x=1 y=1 width=2"), "ui.fnt:12: error: 'char' has no height"));
  BOOST_TEST(contains(with("char id=66 x=14 y=1 width=9 height=2 xadvance=1"),
                      "ui.fnt:12: error: 'B' U+0042 is 9x2 at 14,1, outside its page of 16x16"));
  BOOST_TEST(contains(with("char id=66 x=1 y=1 width=2 height=2 xadvance=1 page=7"), "on page 7"));
  BOOST_TEST(
      contains(with("page id=2 file=\"gone.png\""), "ui.fnt:12: error: cannot find the page"));
  BOOST_TEST(contains(with("page id=2 file=\"caf\xE9.png\""), "save the font as UTF-8"));
}

BOOST_AUTO_TEST_CASE(another_programs_fnt_is_passed_over) {
  write("art/hero.png", noise(4, 4));
  write("art/hero.fnt", std::string("\0\3\x10\0\0\0Copyright", 15));
  write("art/level.fnt", "32 8 8\nABCDEFG\n");
  write("art/style.xml", "<font><family name=\"sans\"/></font>");
  const Outcome outcome = run({"bake", "art", "-o", "out", "--strict"});
  BOOST_TEST(outcome.code == 0);
  BOOST_TEST(contains(outcome.out + outcome.err, "2 .fnt files"));
  BOOST_TEST(support::open("out").faces().empty());
}

BOOST_AUTO_TEST_CASE(tabs_and_a_leading_comment_do_not_hide_a_font) {
  write("art/small.png", noise(8, 8));
  std::string text = one_glyph("", "x=0 y=0 width=2 height=2");
  std::ranges::replace(text, ' ', '\t');
  for (const std::string& typed : {text, "# made by hand\n" + text}) {
    write("art/small.fnt", typed);
    BOOST_TEST(page_names(bake({"art"})) == Words{"small.png"});
  }
}

BOOST_AUTO_TEST_CASE(glyphs_are_not_cut_from_the_wrong_image_in_silence) {
  write("art/f.fnt", one_glyph("scaleW=8 scaleH=8", "x=0 y=0 width=2 height=2"));
  write("art/f.png", noise(4, 4));
  BOOST_TEST(contains(errors_of({"art"}), "cannot find the page 'small.png'"));
  write("art/f.png", noise(8, 8));
  BOOST_TEST(page_names(bake({"art"})) == Words{"f.png"});
  write("art/f.atlas", "1\n1\nbutton:0,0,4,4\n");
  BOOST_TEST(contains(errors_of({"art"}), "cannot find the page 'small.png'"));
  write("art/small.png", noise(16, 16));
  BOOST_TEST(contains(warnings_of({"art"}), "described as 8x8, but art/small.png is 16x16"));
}

BOOST_AUTO_TEST_CASE(a_format_for_a_font_in_an_atlas_is_not_ignored_in_silence) {
  write("art/f.fnt", one_glyph("", "x=0 y=0 width=2 height=2"));
  write_sheet("art/skin", noise(8, 8), "small:0,0,4,4\n");
  write("art/atlasbin.ini", "[*]\nformat = bc3");
  BOOST_CHECK(bake({"art"}).pages()[0].format == atlasbin::PageFormat::bc3);
  write("art/atlasbin.ini", "[f.fnt]\nformat = bc3");
  BOOST_TEST(contains(warnings_of({"art"}), "atlasbin.ini:2: warning: format has no effect"));
}

BOOST_AUTO_TEST_CASE(a_glyph_may_be_one_channel_of_its_page) {
  write("art/small.png", Picture(4, 4, rgba(10, 20, 30, 40)));
  for (const auto& [bit, value] : {std::pair(1, 30U), {2, 20U}, {4, 10U}, {8, 40U}}) {
    write("art/small.fnt",
          one_glyph("packed=1", fmt::format("x=0 y=0 width=3 height=2 chnl={}", bit)));
    const auto file = bake({"art"});
    BOOST_TEST(file.sprites().empty());
    BOOST_TEST(first_glyph(file) == Picture(8, 8).fill(0, 0, 3, 2, rgba(255, 255, 255, value)));
  }
  write("art/small.fnt", one_glyph("packed=1", "x=0 y=0 width=3 height=2 chnl=15"));
  BOOST_TEST(first_glyph(bake({"art"})) == Picture(8, 8).fill(0, 0, 3, 2, rgba(10, 20, 30, 40)));

  write("art/small.png", Picture(4, 4, rgba(90, 90, 90)));
  write("art/small.fnt", one_glyph("alphaChnl=0", "x=0 y=0 width=3 height=2"));
  BOOST_TEST(first_glyph(bake({"art"})) == Picture(8, 8).fill(0, 0, 3, 2, rgba(255, 255, 255, 90)));
}

BOOST_AUTO_TEST_CASE(a_page_may_be_a_trimmed_and_turned_region_of_an_atlas) {
  // The page is 10 by 8, and trimming left 6 by 5 of it at 3,1. libGDX counts offsets from below.
  const Picture kept = noise(6, 5);
  const Picture expected =
      Picture(8, 8).paste(Picture(10, 8).paste(kept, 3, 1).crop(2, 2, 5, 5), 0, 0);
  write("art/skin/default.fnt", one_glyph("", "x=2 y=2 width=5 height=5"));
  write("art/other/ui.png", Picture(16, 16, red));
  write("art/other/ui.atlas", "ui.png\nsize:16,16\nsmall\nbounds:0,0,10,8\n");
  Picture turned = kept;
  for (const int degrees : {0, 90, 180, 270}) {
    write("art/skin/ui.png", Picture(16, 16, blue).paste(turned, 4, 2));
    write("art/skin/ui.atlas",
          fmt::format("ui.png\nsize:16,16\n{}\nbounds:4,2,6,5\noffsets:3,2,10,8\nrotate:{}\n",
                      degrees < 180 ? "default" : "fonts/small", degrees));
    const auto file = bake({"art"});
    BOOST_TEST(file.sprites().size() == 2U);
    BOOST_TEST(first_glyph(file) == expected, "turned by " << degrees);

    Picture next(turned.height, turned.width);
    for (int y = 0; y < next.height; ++y) {
      for (int x = 0; x < next.width; ++x) next.at(x, y) = turned.at(turned.width - 1 - y, x);
    }
    turned = next;
  }
}

BOOST_AUTO_TEST_CASE(numbered_pages_are_the_indexes_of_a_region) {
  write("art/ui.png", Picture(16, 8, red).fill(8, 0, 8, 8, green));
  write("art/ui.atlas",
        "ui.png\nsize:16,8\nbig\nbounds:0,0,8,8\nindex:0\nbig\nbounds:8,0,2,8\nindex:1\n");
  write("art/title.fnt",
        "common lineHeight=9\npage id=0 file=big_0.png\npage id=1 file=big_1.png\n"
        "char id=65 x=0 y=0 width=8 height=3 xadvance=5 page=1\n");
  BOOST_TEST(first_glyph(bake({"art"})) == Picture(8, 8).fill(0, 0, 2, 3, green));
}

BOOST_AUTO_TEST_CASE(rules_apply_and_a_distance_field_is_data) {
  write("art/small.png", noise(8, 8));
  write("art/small.fnt", one_glyph("", "x=0 y=0 width=8 height=4 xoffset=2 yoffset=1"));
  write("art/atlasbin.ini", "[*.fnt]\ndensity = 2\nresolution = 1\ngroup = ui\n");
  const auto file = bake({"art"});
  const atlasbin::Glyph glyph = file.glyphs(*file.find_face("small", 4))[0];
  BOOST_CHECK(
      (glyph.quad == Quad{1, 0.5F, 4, 2} && glyph.advance == 2.5F && glyph.rect.width == 4));
  BOOST_TEST(file.pages(*file.find_group("ui"))[0].id == glyph.page);
  BOOST_TEST(!file.pages()[0].data);

  fs::remove("art/atlasbin.ini");
  write("art/small.fnt", read("art/small.fnt") + "distanceField fieldType=msdf distanceRange=4\n");
  BOOST_TEST(bake({"art", "--premultiply"}).pages()[0].data);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace bitmap_fonts_test
