#include "gather/rendered_faces.hpp"

#include <fmt/ranges.h>

#include <cmath>

#include "gather/characters.hpp"
#include "glyphs/glyph_sheets.hpp"
#include "glyphs/outline_font.hpp"
#include "model/text.hpp"
#include "syntax/font_file.hpp"

namespace baker {
namespace {

/// What all the sizes of a font share. Lengths are in fractions of the em.
struct Typeface {
  std::shared_ptr<const std::string> bytes;
  std::vector<FontCharacter> characters = {};
  std::vector<double> advances = {};
  std::vector<KerningPair> kerning = {};
  double ascent = 0, line_height = 0;
};

/// One warning for each file, which names its first few characters that pass the test.
void warn_of_characters(const std::map<char32_t, Location>& wanted,
                        const std::function<bool(char32_t)>& test, std::string_view problem,
                        Diagnostics& diagnostics) {
  constexpr size_t most_named = 24;
  std::map<fs::path, std::vector<std::pair<uint32_t, char32_t>>> by_file;
  for (const auto& [code, where] : wanted) {
    if (test(code)) by_file[where.file].emplace_back(where.line, code);
  }
  for (auto& [file, found] : by_file) {
    std::ranges::sort(found);
    std::vector<std::string> names;
    for (const auto& [line, code] : std::span(found).first(std::min(found.size(), most_named))) {
      names.push_back(character_name(code));
    }
    if (found.size() > most_named)
      names.push_back(fmt::format("and {} more", found.size() - most_named));
    diagnostics.warning({file, found.front().first}, "{}: {}", fmt::join(names, ", "), problem);
  }
}

Typeface read_typeface(const NamedFont& font, const std::map<char32_t, Location>& wanted,
                       const Gathering& gathering) {
  Typeface typeface{std::make_shared<std::string>(read_file(font.file, limits::font_file))};
  check_font(*typeface.bytes);
  const OutlineFont outlines(*typeface.bytes, 16);
  std::set<char32_t> codes{atlasbin::format::replacement_character};
  for (char32_t code = 0; code <= 0xFF; ++code) {
    if (!atlasbin::format::is_invisible(code)) codes.insert(code);
  }
  for (const auto& [code, where] : wanted) codes.insert(code);
  for (const char32_t code : codes) {
    const uint32_t glyph = outlines.glyph_for(code);
    if (glyph == 0) continue;
    typeface.characters.push_back({code, glyph});
    typeface.advances.push_back(outlines.advance(glyph));
  }
  if (typeface.characters.empty()) {
    throw Error("the font has none of the characters to bake; name its own with 'characters'");
  }
  const auto is_lacking = [&](char32_t code) { return outlines.glyph_for(code) == 0; };
  warn_of_characters(
      wanted, is_lacking,
      fmt::format("not in the font {}; use another font for this text", to_utf8(font.file)),
      gathering.diagnostics);
  warn_of_characters(wanted, needs_shaping,
                     "drawn rightly only with shaping, which a face lacks; use composed letters, "
                     "or keep the font for a text library",
                     gathering.diagnostics);
  typeface.kerning = kerning_of(*typeface.bytes, typeface.characters, gathering.workers);
  typeface.ascent = outlines.ascent();
  typeface.line_height = outlines.line_height();
  return typeface;
}

/// Lines are whole units apart, so that their baselines lie on pixels.
Face face_at(int32_t size, std::string name, const Typeface& typeface) {
  const auto whole = [&](double ems) { return static_cast<float>(std::round(ems * size)); };
  Face face{std::move(name), size, true, whole(typeface.line_height), whole(typeface.ascent)};
  face.kerning = typeface.kerning;
  for (KerningPair& pair : face.kerning) pair.amount *= static_cast<float>(size);
  return face;
}

}  // namespace

void add_rendered_faces(const NamedFont& font, Place place, const FileRules& rules,
                        FaceTable& faces, const Gathering& gathering) {
  const ResolvedSettings& settings = *rules.settings;
  const Typeface typeface =
      read_typeface(font, read_characters(settings, font.root, gathering), gathering);
  // Outlines are rendered at the resolution, and not reduced to it.
  const double density = std::min(settings.density.value_or(1), settings.resolution.value_or(1000));
  uint64_t pixels = 0;
  for (const int32_t size : settings.glyph_sizes) {
    if (size * density > limits::face_size || size * density < 1) {
      throw Error(
          "the size {} would be {} pixels to the em, outside the limits of 1 and {}; change "
          "it, or its density or resolution",
          size, size * density, limits::face_size);
    }
    const auto sheets = std::make_shared<GlyphSheets>(typeface.bytes, size * density,
                                                      typeface.characters, gathering.workers);
    pixels += sheets->pixels();
    if (pixels > limits::glyph_pixels) {
      throw Error("its glyphs are over the limit of {} pixels; bake fewer sizes or characters",
                  limits::glyph_pixels);
    }
    Sheet sheet;
    sheet.name = font.name;
    sheet.file = place.file;
    sheet.file_size = typeface.bytes->size();
    sheet.frames = sheets;
    sheet.named_at = place;
    std::vector<uint32_t> sheet_ids;
    for (; sheet.frame < sheets->count(); ++sheet.frame) {
      sheet.recipe = sheets->recipe_of(sheet.frame);
      sheet_ids.push_back(faces.add_sheet(sheet, settings));
    }

    Face face = face_at(size, font.name, typeface);
    const double base = face.base * density;
    faces.open(std::move(face), place, rules, font.from_root);
    for (size_t i = 0; i < typeface.characters.size(); ++i) {
      const GlyphOnSheet& drawn = sheets->glyphs()[i];
      Sprite sprite;
      sprite.sheet = drawn.rect.empty() ? 0 : sheet_ids[drawn.sheet];
      sprite.region.rect = drawn.rect;
      sprite.density = density;
      sprite.origin_x = static_cast<float>(drawn.pen_x);
      sprite.origin_y = static_cast<float>(drawn.pen_y - base);
      faces.add_glyph(
          {typeface.characters[i].code, static_cast<float>(typeface.advances[i] * size)},
          std::move(sprite));
    }
  }
}

}  // namespace baker
