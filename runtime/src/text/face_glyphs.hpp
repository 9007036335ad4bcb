#pragma once

#include "index/index.hpp"
#include "index/search.hpp"

namespace atlasbin::detail {

/// The glyphs and the kerning of one face.
class FaceGlyphs {
 public:
  /// It has none if `face` is empty, or comes from a file with more faces.
  FaceGlyphs(const Index& index, const Face& face) : kerning_(index.kerning) {
    if (face.id >= index.faces.size() || face.glyph_count == 0) return;
    *this = FaceGlyphs(index, face.id);
  }
  FaceGlyphs(const Index& index, uint32_t face)
      : glyphs_(
            index.glyphs.subspan(index.faces[face].first_glyph(), index.faces[face].glyph_count())),
        kerning_(index.kerning) {}

  std::span<const fb::Glyph> all() const { return glyphs_; }

  /// Null if there is none such.
  const fb::Glyph* find(char32_t code) const {
    // Most faces start with all of ASCII, so there a code tells its own place.
    const size_t guess = glyphs_.empty() ? 0 : code - glyphs_[0].code();
    if (guess < glyphs_.size() && glyphs_[guess].code() == code) return &glyphs_[guess];
    return record_with(glyphs_, code, [](const fb::Glyph& glyph) { return glyph.code(); });
  }

  float kerning(const fb::Glyph& first, char32_t second) const {
    const fb::Kerning* pair =
        record_with(kerning_.subspan(first.first_pair(), first.pair_count()), second,
                    [](const fb::Kerning& one) { return one.second(); });
    return pair != nullptr ? pair->amount() : 0;
  }

 private:
  std::span<const fb::Glyph> glyphs_;
  std::span<const fb::Kerning> kerning_;
};

inline Glyph glyph_of(const fb::Glyph& glyph) {
  const fb::Rect& rect = glyph.rect();
  return {glyph.code(),
          glyph.page(),
          {rect.x(), rect.y(), rect.width(), rect.height()},
          {glyph.x(), glyph.y(), glyph.width(), glyph.height()},
          glyph.advance()};
}

}  // namespace atlasbin::detail
