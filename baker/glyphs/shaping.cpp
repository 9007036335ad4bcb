#include "glyphs/shaping.hpp"

#include <hb.h>

#include <algorithm>
#include <array>
#include <map>
#include <memory>

#include "glyphs/listed_pairs.hpp"
#include "model/diagnostics.hpp"
#include "model/limits.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

template <class T>
std::unique_ptr<T, void (*)(T*)> owned(T* object, void (*destroy)(T*)) {
  return {object, destroy};
}

constexpr hb_feature_t turned_off(hb_tag_t feature) {
  return {feature, 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END};
}

constexpr std::array no_ligatures{
    turned_off(HB_TAG('l', 'i', 'g', 'a')), turned_off(HB_TAG('c', 'l', 'i', 'g')),
    turned_off(HB_TAG('r', 'l', 'i', 'g')), turned_off(HB_TAG('c', 'a', 'l', 't'))};

/// In the font's units.
hb_position_t shaped_kerning(hb_font_t* font, hb_buffer_t* buffer, char32_t first,
                             char32_t second) {
  const std::array<hb_codepoint_t, 2> codes{first, second};
  hb_buffer_clear_contents(buffer);
  hb_buffer_add_codepoints(buffer, codes.data(), 2, 0, 2);
  hb_buffer_set_direction(buffer, HB_DIRECTION_LTR);
  // A guess would take the language from the locale.
  static const hb_language_t undetermined = hb_language_from_string("und", -1);
  hb_buffer_set_language(buffer, undetermined);
  hb_buffer_guess_segment_properties(buffer);
  // Digits and punctuation take the script of the text around them.
  if (hb_buffer_get_script(buffer) == HB_SCRIPT_INVALID)
    hb_buffer_set_script(buffer, HB_SCRIPT_LATIN);
  hb_shape(font, buffer, no_ligatures.data(), no_ligatures.size());
  if (hb_buffer_get_length(buffer) != 2) return 0;

  const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer, nullptr);
  const hb_glyph_position_t* positions = hb_buffer_get_glyph_positions(buffer, nullptr);
  return positions[0].x_advance - hb_font_get_glyph_h_advance(font, glyphs[0].codepoint) +
         positions[1].x_advance - hb_font_get_glyph_h_advance(font, glyphs[1].codepoint);
}

std::vector<KerningPair> pairs_to_shape(hb_face_t* face,
                                        std::span<const FontCharacter> characters) {
  std::map<uint32_t, std::u32string> codes_of;
  for (const auto& [code, glyph] : characters) codes_of[glyph] += code;
  std::vector<uint32_t> glyphs;
  glyphs.reserve(codes_of.size());
  for (const auto& [glyph, codes] : codes_of) glyphs.push_back(glyph);

  const auto gpos =
      owned(hb_face_reference_table(face, HB_TAG('G', 'P', 'O', 'S')), hb_blob_destroy);
  const auto kern =
      owned(hb_face_reference_table(face, HB_TAG('k', 'e', 'r', 'n')), hb_blob_destroy);
  const auto bytes_of = [](hb_blob_t* blob) {
    return std::string_view(hb_blob_get_data(blob, nullptr), hb_blob_get_length(blob));
  };
  std::vector<KerningPair> pairs;
  for (const auto& [left, right] :
       listed_pairs(bytes_of(gpos.get()), bytes_of(kern.get()), glyphs)) {
    for (const char32_t first : codes_of.at(left)) {
      for (const char32_t second : codes_of.at(right)) pairs.push_back({first, second});
      if (pairs.size() > limits::kerning_pairs) refuse_so_many_pairs();
    }
  }
  std::ranges::sort(pairs, {},
                    [](const KerningPair& pair) { return std::pair(pair.first, pair.second); });
  return pairs;
}

}  // namespace

std::vector<KerningPair> kerning_of(std::string_view font,
                                    std::span<const FontCharacter> characters, Workers& workers) {
  const auto blob = owned(hb_blob_create(font.data(), static_cast<unsigned>(font.size()),
                                         HB_MEMORY_MODE_READONLY, nullptr, nullptr),
                          hb_blob_destroy);
  const auto face = owned(hb_face_create(blob.get(), 0), hb_face_destroy);
  const auto em = static_cast<float>(hb_face_get_upem(face.get()));
  std::vector<KerningPair> pairs = pairs_to_shape(face.get(), characters);

  constexpr size_t batch = 2048;
  workers.for_each((pairs.size() + batch - 1) / batch, [&](size_t turn) {
    const auto shaper = owned(hb_font_create(face.get()), hb_font_destroy);
    const auto buffer = owned(hb_buffer_create(), hb_buffer_destroy);
    for (size_t i = turn * batch; i < std::min(pairs.size(), (turn + 1) * batch); ++i) {
      auto& [first, second, amount] = pairs[i];
      amount = static_cast<float>(shaped_kerning(shaper.get(), buffer.get(), first, second)) / em;
    }
  });
  std::erase_if(pairs, [](const KerningPair& pair) { return pair.amount == 0; });
  return pairs;
}

bool needs_shaping(char32_t code) {
  hb_unicode_funcs_t* unicode = hb_unicode_funcs_get_default();
  const hb_unicode_general_category_t category = hb_unicode_general_category(unicode, code);
  const hb_script_t script = hb_unicode_script(unicode, code);
  std::string tag(4, ' ');
  hb_tag_to_string(hb_script_to_iso15924_tag(script), tag.data());
  const bool is_conjoining_jamo = code >= 0x1100 && code <= 0x11FF;
  return category == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK ||
         category == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK ||
         category == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK || is_conjoining_jamo ||
         hb_script_get_horizontal_direction(script) == HB_DIRECTION_RTL ||
         has_word("Beng Deva Gujr Guru Khmr Knda Mlym Mong Mymr Orya Sinh Taml Telu Tibt", tag);
}

}  // namespace baker
