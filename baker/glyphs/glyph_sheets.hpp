// Plans the images that a font's glyphs are rendered into: columns, one glyph below another. Each
// is rendered only when layout loads it as a sheet, to cut the glyphs out and pack them like
// sprites.
#pragma once

#include "glyphs/shaping.hpp"
#include "image/frame_source.hpp"

namespace baker {

/// Where a glyph lies. Its rect has a transparent pixel all round, so that its edges fade as they
/// should wherever it is drawn.
struct GlyphOnSheet {
  uint32_t glyph = 0;  ///< Its number in the font.
  uint32_t sheet = 0;
  Rect rect;                     ///< Empty for a blank glyph.
  int32_t pen_x = 0, pen_y = 0;  ///< On the baseline, from the rect's corner.
};

/// White, with coverage as alpha. A frame is a sheet.
class GlyphSheets : public FrameSource {
 public:
  /// `size` is in pixels to the em. Throws an Error for a damaged font.
  GlyphSheets(std::shared_ptr<const std::string> font, double size,
              std::span<const FontCharacter> characters, Workers& workers);

  /// One for each of the characters.
  std::span<const GlyphOnSheet> glyphs() const { return glyphs_; }
  uint32_t count() const { return static_cast<uint32_t>(sheets_.size()); }
  uint64_t pixels() const;
  /// See Sheet::recipe.
  std::string recipe_of(uint32_t sheet) const;

  bool follows_from_file() const override { return true; }
  DecodedImage render(uint32_t frame) const override;

 private:
  /// A column of glyphs, from `first` up to `end`.
  struct Column {
    size_t first = 0, end = 0;
    Size size;
  };

  std::shared_ptr<const std::string> font_;
  double size_;
  std::vector<GlyphOnSheet> glyphs_;
  std::vector<Column> sheets_;
};

}  // namespace baker
