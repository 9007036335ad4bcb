#include "atlasbin/atlasbin.h"
#include "text/fonts.hpp"

namespace text_layout_test {

using namespace support;
using atlasbin::Align;
using atlasbin::Quad;
using atlasbin::TextStyle;

struct Mono : Project {
  Mono() {
    write_mono(U" ?abcdAV,é日本語。「", "kerning first=65 second=86 amount=-3\n");
    file = bake({"art"});
    face = *file.find_face("mono");
  }

  /// What is drawn, with a character for each 10 units, _ for a gap and | between lines. What is
  /// not ASCII is a #.
  std::string drawn(std::string_view text, const TextStyle& style = {}) const {
    std::string lines;
    size_t line = 0;
    size_t start = 0;
    for (const atlasbin::Patch& patch : file.text(face, text, 100, 200, style)) {
      for (; static_cast<float>(line) < (patch.quad.y - 200) / 20; ++line)
        start = (lines += '|').size();
      lines.resize(start + static_cast<size_t>(patch.quad.x - 100) / 10, '_');
      for (const atlasbin::Glyph& glyph : file.glyphs(face)) {
        if (glyph.rect == patch.rect)
          lines += glyph.code < 128 ? static_cast<char>(glyph.code) : '#';
      }
    }
    return lines;
  }

  atlasbin::File file;
  atlasbin::Face face;
};

template <class String>
concept CanBeLaidOut =
    requires(atlasbin::File file) { file.text({}, std::declval<String>(), 0, 0); };
static_assert(CanBeLaidOut<std::string&> && CanBeLaidOut<const char*> &&
              !CanBeLaidOut<std::string>);

BOOST_FIXTURE_TEST_SUITE(text_layout, Mono)

BOOST_AUTO_TEST_CASE(a_patch_has_the_glyphs_place_with_kerning_and_scale) {
  const atlasbin::Text text = file.text(face, "é AV\nb", 1, 2, {.scale = 2, .line_height = 15});
  const std::vector<atlasbin::Patch> patches(text.begin(), text.end());
  BOOST_REQUIRE(patches.size() == 4U);
  BOOST_CHECK((patches[1].quad == Quad{41, 2, 8, 12} && patches[2].quad == Quad{55, 2, 8, 12}));
  BOOST_CHECK((patches[3].quad == Quad{1, 17, 8, 12}));
  BOOST_CHECK((patches[3].uv == atlasbin::Uv{12 / 128.0F, 0, 16 / 128.0F, 1}));
  BOOST_TEST(std::next(text.begin()).offset() == 3U);
  BOOST_CHECK((file.measure(face, "é AV\nb", {.scale = 2}) == Quad{0, 0, 74, 80}));
}

BOOST_AUTO_TEST_CASE(lines_end_where_they_should) {
  BOOST_TEST(drawn("ab\r\n\ncd") == "ab||cd");
  BOOST_TEST(drawn("ab cd ab", {.width = 50}) == "ab_cd|ab");
  BOOST_TEST(drawn("ab cd ab", {.width = 49}) == "ab|cd|ab");
  BOOST_TEST(drawn("ab     cd  \r\n a", {.width = 20}) == "ab|cd|_a");
  BOOST_TEST(drawn("a abcdabc d", {.width = 30}) == "a|abc|dab|c_d");
  BOOST_TEST(drawn("abc", {.width = 1}) == "a|b|c");
  BOOST_TEST(drawn("a b\u00A0c", {.width = 40}) == "a|b_c");
  BOOST_TEST(drawn("ab\u200Bcd", {.width = 30}) == "ab|cd");
  BOOST_TEST(drawn("a 日本語", {.width = 40}) == "a_##|#");
  BOOST_TEST(drawn("日本語。a", {.width = 30}) == "##|##a");
  BOOST_TEST(drawn("日本「語", {.width = 30}) == "##|##");
  BOOST_TEST(drawn("a\tb") == "a____b");
}

BOOST_AUTO_TEST_CASE(lines_are_aligned_and_measured) {
  BOOST_TEST(drawn("ab abcd", {.width = 60, .align = Align::centre}) == "__ab|_abcd");
  BOOST_TEST(drawn("ab abcd", {.width = 60, .align = Align::right}) == "____ab|__abcd");
  BOOST_TEST(drawn("a\nabc", {.align = Align::centre}) == "_a|abc");
  BOOST_CHECK((file.measure(face, "ab abcd", {.width = 60, .align = Align::centre}) ==
               Quad{10, 0, 40, 40}));
  BOOST_CHECK((file.measure(face, "a \n") == Quad{0, 0, 20, 40}));
  BOOST_CHECK(file.measure(face, "") == Quad());
  BOOST_TEST(file.text({}, "a", 0, 0).empty());
  BOOST_TEST(atlasbin::File().text(face, "a", 0, 0).empty());
}

BOOST_AUTO_TEST_CASE(what_is_missing_or_broken_has_a_stand_in) {
  BOOST_TEST(drawn("azb") == "a?b");
  BOOST_TEST(drawn("\uFEFFa\u00ADb\uFE0F") == "ab");
  BOOST_TEST(drawn("a\xE6\x97"
                   "b\xC0\x80\xED\xA0\x80\xF0\x9F") == "a?b??????");
  write_mono(U"?a\uFFFD");
  file = bake({"art"});
  BOOST_TEST(drawn("z\xFF") == "##");
}

BOOST_AUTO_TEST_CASE(any_bytes_stay_within_the_width_and_lose_no_glyph) {
  Random random(7);
  const Words pieces{"a", "b", " ", "  ", "\n", "日", "。", "\xE6", "\xFF", "A", "V", "\r", {'\0'}};
  for (int round = 0; round < 500; ++round) {
    std::string text;
    for (int i = random.from(0, 40); i > 0; --i) text += pieces[random.word() % pieces.size()];
    const TextStyle style{static_cast<float>(random.from(10, 90)), static_cast<Align>(round % 3)};
    const Quad room = file.measure(face, text, style);
    BOOST_TEST(room.width <= style.width);
    const atlasbin::Text wrapped = file.text(face, text, 0, 0, style);
    BOOST_TEST(std::ranges::distance(wrapped) ==
               std::ranges::distance(file.text(face, text, 0, 0)));
    BOOST_CHECK(std::ranges::all_of(wrapped, [&](const atlasbin::Patch& patch) {
      return patch.quad.x >= room.x && patch.quad.x + 10 <= room.x + room.width &&
             patch.quad.y < room.height;
    }));
  }
}

BOOST_AUTO_TEST_CASE(an_endless_word_is_cut_into_lines) {
  const std::string word(1000000, 'a');
  BOOST_TEST(file.measure(face, word, {.width = 20}).height == 500000 * 20);
  BOOST_TEST(std::ranges::distance(file.text(face, word, 0, 0, {.width = 20})) == 1000000);
}

BOOST_AUTO_TEST_CASE(c_gets_the_same_through_its_ids) {
  write_sans("glyphs = 16");
  bake_to("out.atlasbin", {"art", "--header", "ids.hpp", "--c-header", "ids.h"});
  BOOST_TEST(contains(read("ids.hpp"), "::atlasbin::FaceId Sans_16{\"Sans\", 16};"));
  BOOST_TEST(contains(read("ids.h"), "atlasbin_face_id ids_faces_mono = {\"mono\", 0};"));
  BOOST_TEST(file.get(atlasbin::FaceId{"Sans", 16}).status() == atlasbin::Status::stale_id);

  atlasbin_file* opened = nullptr;
  BOOST_REQUIRE(atlasbin_open("out.atlasbin", &opened) == ATLASBIN_OK);
  const atlasbin_face_id id{"mono", 0};
  atlasbin_face mono{};
  BOOST_TEST(atlasbin_resolve_face(opened, &id, &mono) == ATLASBIN_OK);
  BOOST_TEST((atlasbin_face_count(opened) == 2 && mono.size == 8 && mono.line_height == 20));
  BOOST_TEST(atlasbin_kerning(opened, &mono, 'A', 'V') == -3);
  atlasbin_glyph glyph{};
  BOOST_TEST((atlasbin_find_glyph(opened, &mono, 'a', &glyph) == ATLASBIN_OK && glyph.rect.x == 8));
  BOOST_TEST(atlasbin_get_glyph(opened, &mono, mono.glyph_count, &glyph) == ATLASBIN_OUT_OF_RANGE);

  const atlasbin_text_style style{30, ATLASBIN_ALIGN_RIGHT, 0, 0};
  std::array<atlasbin_patch, 3> patches{};
  BOOST_TEST(atlasbin_text(opened, &mono, "a bcd", 5, 1, 2, &style, patches.data(), 2) == 4U);
  BOOST_TEST((patches[0].quad.x == 21 && patches[1].quad.y == 22 && patches[2].quad.width == 0));
  BOOST_TEST(atlasbin_measure(opened, &mono, "a bcd", 5, nullptr).width == 50);
  atlasbin_close(opened);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace text_layout_test
