#include <freetype/freetype.h>
#include <hb.h>

#include <numeric>

#include "glyphs/listed_pairs.hpp"
#include "text/fonts.hpp"

namespace rendered_faces_test {

using namespace support;

/// HarfBuzz's own width of a line, in ems.
double shaped_width(const fs::path& path, const std::string& text) {
  hb_blob_t* blob = hb_blob_create_from_file(path.c_str());
  hb_face_t* face = hb_face_create(blob, 0);
  hb_font_t* font = hb_font_create(face);
  hb_buffer_t* buffer = hb_buffer_create();
  hb_buffer_add_utf8(buffer, text.c_str(), -1, 0, -1);
  hb_buffer_guess_segment_properties(buffer);
  hb_feature_t no_ligatures{};
  hb_feature_from_string("-liga", -1, &no_ligatures);
  hb_shape(font, buffer, &no_ligatures, 1);
  unsigned count = 0;
  const hb_glyph_position_t* positions = hb_buffer_get_glyph_positions(buffer, &count);
  double width = 0;
  for (const auto& position : std::span(positions, count)) width += position.x_advance;
  width /= hb_face_get_upem(face);
  hb_buffer_destroy(buffer);
  hb_font_destroy(font);
  hb_face_destroy(face);
  hb_blob_destroy(blob);
  return width;
}

/// FreeType's own rendering, with the pen at 16,48.
Picture rendered(FT_Face font, char32_t code) {
  BOOST_REQUIRE(FT_Load_Char(font, code, FT_LOAD_RENDER | FT_LOAD_NO_HINTING) == 0);
  const FT_GlyphSlotRec& slot = *font->glyph;
  Picture picture(64, 64);
  for (int y = 0; y < static_cast<int>(slot.bitmap.rows); ++y) {
    for (int x = 0; x < static_cast<int>(slot.bitmap.width); ++x) {
      picture.at(16 + slot.bitmap_left + x, 48 - slot.bitmap_top + y) =
          rgba(255, 255, 255, slot.bitmap.buffer[y * slot.bitmap.pitch + x]);
    }
  }
  return picture.drawn();
}

/// Renaming a table hides it.
std::string without_table(std::string font, std::string_view tag) {
  font[font.find(tag) + 3] ^= 1;
  return font;
}

std::string big_endian(const std::vector<uint32_t>& words) {
  std::string bytes;
  for (const uint32_t word : words)
    (bytes += static_cast<char>(word >> 8)) += static_cast<char>(word);
  return bytes;
}

BOOST_FIXTURE_TEST_SUITE(rendered_faces, Project)

BOOST_AUTO_TEST_CASE(glyphs_are_freetypes_own) {
  write_sans("glyphs = 24, 11");
  const auto file = bake({"art"});
  BOOST_TEST((file.fonts().empty() && file.sprites().empty() && file.pages().size() == 1));
  BOOST_TEST(file.find_face("Sans").status() == atlasbin::Status::ambiguous);
  BOOST_TEST(file.find_face("Sans", 12).status() == atlasbin::Status::not_found);
  BOOST_TEST(file.find_face("Sans", 24)->line_height == 28);
  BOOST_TEST(file.find_face("Sans", 24)->base == 22);

  FT_Library library = nullptr;
  FT_Face font = nullptr;
  BOOST_REQUIRE(FT_Init_FreeType(&library) == 0 &&
                FT_New_Face(library, "art/Sans.ttf", 0, &font) == 0);
  const Picture page = page_of(file, 0);
  for (const atlasbin::Face& face : file.faces()) {
    BOOST_TEST(face.glyph_count == 95U + 95 + 1);  // Latin-1 less the soft hyphen, and U+FFFD.
    FT_Set_Pixel_Sizes(font, 0, static_cast<FT_UInt>(face.size));
    for (const atlasbin::Glyph& glyph : file.glyphs(face)) {
      BOOST_TEST(drawn_on(Picture(64, 64), 16, 48 - static_cast<int>(face.base), page, glyph) ==
                 rendered(font, glyph.code));
    }
  }
  FT_Done_FreeType(library);
}

BOOST_AUTO_TEST_CASE(widths_are_harfbuzzs_own_from_either_table) {
  write_sans("glyphs = 32\ncharacters = ru.txt");
  write("art/ru.txt", "ГДЕ ТАУ, Гусь?");
  std::string every_pair;
  for (char first = ' '; first <= '~'; ++first) {
    for (char second = ' '; second <= '~'; ++second) (every_pair += first) += second;
  }
  for (const char* hidden : {"kern", "GPOS"}) {
    write("art/Sans.ttf", without_table(read(dejavu_sans), hidden));
    const auto file = bake({"art"});
    BOOST_TEST(file.kerning(file.faces()[0], 'A', 'V') < -1);
    for (const std::string& text :
         Words{"AVATAR To. Wave, officially", "Año 2 «ÿ» TÖV", read("art/ru.txt"), every_pair}) {
      BOOST_TEST(std::abs(file.measure(file.faces()[0], text).width -
                          32 * shaped_width("art/Sans.ttf", text)) < 0.05);
    }
  }
}

BOOST_AUTO_TEST_CASE(only_the_pairs_that_a_table_lists_are_shaped) {
  const std::string gpos = big_endian({
      1, 0,  0,  0,     10, 1,  4,         // One lookup,
      9, 0,  1,  8,     1,  2,  0,     8,  // an extension, of pairs listed for each first glyph.
      1, 14, 4,  0,     2,  24, 34,        // There are two such,
      2, 1,  70, 71,    0,                 // 70 and 71,
      2, 5,  9,  50000, 9,  1,  19999, 9,  // with two pairs and one.
  });
  std::vector<uint32_t> glyphs(20000);
  std::iota(glyphs.begin(), glyphs.end(), 0);
  BOOST_CHECK((baker::listed_pairs(gpos, "", glyphs) ==
               std::vector<baker::GlyphPair>{{70, 5}, {71, 19999}}));
  for (size_t size = 0; size < gpos.size(); ++size) {
    BOOST_TEST(baker::listed_pairs(gpos.substr(0, size), gpos.substr(size), {{5, 70}}).size() <=
               1U);
  }
}

BOOST_AUTO_TEST_CASE(translations_bring_their_glyphs) {
  write_sans("glyphs = 12\ncharacters = ../lang/*.txt, my words.json");
  write("lang/pl.txt", "\xEF\xBB\xBFZażółć\r\n");
  write("lang/el.txt", std::string("\xFF\xFE\xA9\x03", 4));
  write("lang/empty.txt", "");
  write("art/my words.json", R"({"a": "\u0416 \ud83d\ude00 \\u0417"})");
  const auto file = bake({"art"});
  for (const char32_t code : std::u32string(U"żłćΩЖ😀"))
    BOOST_CHECK(file.find_glyph(file.faces()[0], code));
  BOOST_TEST(file.faces()[0].glyph_count == 191U + 6);

  write("lang/more.txt", "fine\n狐 שׁ");
  const std::string warnings = warnings_of({"art"});
  BOOST_TEST(contains(warnings, "more.txt:2: warning: '狐' U+72D0: not in the font"));
  BOOST_TEST(contains(warnings, "U+05E9: drawn rightly only with shaping"));

  write("lang/more.txt", "caf\xE9");
  BOOST_TEST(contains(errors_of({"art"}), "more.txt:1: error"));
  write_sans("glyphs = 12\ncharacters = gone.txt");
  BOOST_TEST(
      contains(errors_of({"art"}), "atlasbin.ini:3: error: cannot find the characters file"));
}

BOOST_AUTO_TEST_CASE(the_stamp_and_the_cache_see_the_characters) {
  write_sans("glyphs = 12\ncharacters = ../lang/*.txt");
  write("lang/a.txt", "ż");
  const auto has = [&](char32_t code) {
    BOOST_REQUIRE(run({"bake", "art", "-o", "out", "--stamp", "stamp", "--cache", "cache"}).code ==
                  0);
    BOOST_CHECK(read("out") == bake_to("fresh", {"art"}));
    const auto file = support::open("out");
    return static_cast<bool>(file.find_glyph(file.faces()[0], code));
  };
  BOOST_TEST(has(U'ż'));
  write("lang/a.txt", "Ж ");
  BOOST_TEST(has(U'Ж'));
  write("lang/b.txt", "Ω");
  BOOST_TEST(has(U'Ω'));
}

BOOST_AUTO_TEST_CASE(glyphs_follow_the_rules_and_draw_alike_at_any_resolution) {
  write_sans("glyphs = 20\ndensity = 4\nkeep = yes\ngroup = ui\nmips = 1\nformat = bc3");
  const auto dense = support::open((bake_to("dense", {"art"}), "dense"));
  const auto plain = bake({"art", "--resolution", "1"});
  BOOST_TEST(dense.fonts()[0].name == "Sans");
  const atlasbin::Page page = dense.pages(*dense.find_group("ui"))[0];
  BOOST_TEST((page.format == atlasbin::PageFormat::bc3 && page.levels == 2 && page.packed));
  const atlasbin::Glyph fine = *dense.find_glyph(dense.faces()[0], 'H');
  const atlasbin::Glyph coarse = *plain.find_glyph(plain.faces()[0], 'H');
  BOOST_TEST(fine.quad.width * 4 == static_cast<float>(fine.rect.width));
  BOOST_TEST(coarse.quad.width == static_cast<float>(coarse.rect.width));
  BOOST_TEST(std::abs(fine.quad.y + fine.quad.height - coarse.quad.y - coarse.quad.height) <= 1);
  BOOST_CHECK(dense.measure(dense.faces()[0], "AVA\nx") ==
              plain.measure(plain.faces()[0], "AVA\nx"));
  BOOST_CHECK(bake_to("one", {"art", "-j", "1"}) == read("dense"));
}

BOOST_AUTO_TEST_CASE(a_font_that_a_saddy_config_names_takes_the_rules) {
  write_sans("glyphs = 9");
  write("art/config.xml", R"(<globalconfig><font name="title" file="Sans.ttf"/></globalconfig>)");
  for (const char* input : {"art", "art/config.xml"}) {
    const auto file = bake({input});
    BOOST_TEST((file.faces().size() == 1 && file.find_face("title")->size == 9));
  }
}

BOOST_AUTO_TEST_CASE(what_cannot_work_is_refused) {
  const auto with = [&](const std::string& rules) { return write_sans(rules), errors_of({"art"}); };
  BOOST_TEST(contains(with("glyphs = 0"), "whole sizes from 1 to 1024"));
  BOOST_TEST(contains(with("glyphs = 600\ndensity = 2"), "1200 pixels to the em"));
  BOOST_TEST(contains(with("glyphs = 8\nformat = bc1"), "atlasbin.ini:3: error: the glyphs of"));
  BOOST_TEST(contains(with("characters = a.txt"), "needs a font that has the key glyphs"));
  BOOST_TEST(contains(with("glyphs = 8\npivot = 0 0"), "cannot apply"));
  write_sans("glyphs = 8");
  BOOST_TEST(contains(errors_of({"art", "--no-pixels"}), "no image file to load the glyphs"));
  for (const std::string& damaged : {read(dejavu_sans).substr(0, 9000), font_file("no tables")}) {
    write("art/Sans.ttf", damaged);
    BOOST_TEST(contains(errors_of({"art"}), "Sans.ttf: error: the font is"));
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace rendered_faces_test
