#include "write/page_geometry.hpp"
#include "write/tables.hpp"

namespace baker {
namespace {

fb::Glyph glyph_record(const Glyph& glyph, const Assets& assets, const Layout& layout,
                       uint32_t first_pair, uint32_t pair_count) {
  if (!glyph.sprite || layout.placements[*glyph.sprite].rect.empty()) {
    return {glyph.code, 0, {}, 0, 0, 0, 0, glyph.advance, first_pair, pair_count};
  }
  const Placement& placed = layout.placements[*glyph.sprite];
  const PageGeometry geometry = page_geometry(assets.sprites[*glyph.sprite], placed);
  const auto across = [&](double pixels) {
    return static_cast<float>(pixels * geometry.exact_width / placed.full.width);
  };
  const auto down = [&](double pixels) {
    return static_cast<float>(pixels * geometry.exact_height / placed.full.height);
  };
  const Rect& rect = placed.rect;
  return {glyph.code,
          placed.page,
          {u16(rect.x), u16(rect.y), u16(rect.width), u16(rect.height)},
          across(placed.left - geometry.origin_x),
          down(placed.top - geometry.origin_y),
          across(rect.width),
          down(rect.height),
          glyph.advance,
          first_pair,
          pair_count};
}

}  // namespace

FaceTables face_tables(const Assets& assets, const Layout& layout, NamePool& names) {
  FaceTables tables;
  for (const Face& face : assets.faces) {
    tables.faces.emplace_back(names.add(face.name), face.size, face.line_height, face.base,
                              count_of(tables.glyphs), count_of(face.glyphs));
    auto pair = face.kerning.begin();
    for (const Glyph& glyph : face.glyphs) {
      const uint32_t first_pair = count_of(tables.kerning);
      for (; pair != face.kerning.end() && pair->first == glyph.code; ++pair) {
        tables.kerning.emplace_back(pair->second, pair->amount);
      }
      tables.glyphs.push_back(
          glyph_record(glyph, assets, layout, first_pair, count_of(tables.kerning) - first_pair));
    }
  }
  return tables;
}

}  // namespace baker
