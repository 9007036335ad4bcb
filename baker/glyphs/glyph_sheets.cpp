#include "glyphs/glyph_sheets.hpp"

#include "glyphs/outline_font.hpp"

namespace baker {
namespace {

/// Enough to repay opening the font, which each thread must do for itself.
constexpr size_t glyphs_at_once = 512;
constexpr int32_t column_height = 8192;

}  // namespace

GlyphSheets::GlyphSheets(std::shared_ptr<const std::string> font, double size,
                         std::span<const FontCharacter> characters, Workers& workers)
    : font_(std::move(font)), size_(size), glyphs_(characters.size()) {
  workers.for_each((glyphs_.size() + glyphs_at_once - 1) / glyphs_at_once, [&](size_t turn) {
    OutlineFont outlines(*font_, size_);
    const size_t first = turn * glyphs_at_once;
    for (size_t i = first; i < std::min(glyphs_.size(), first + glyphs_at_once); ++i) {
      const uint32_t glyph = characters[i].glyph;
      const Rect box = outlines.box_of(glyph);
      if (box.empty()) continue;
      glyphs_[i] = {glyph, 0, {0, 0, box.width + 2, box.height + 2}, 1 - box.x, 1 - box.y};
    }
  });
  for (size_t i = 0; i < glyphs_.size(); ++i) {
    Rect& rect = glyphs_[i].rect;
    if (rect.empty()) continue;
    if (sheets_.empty() || sheets_.back().size.height > column_height)
      sheets_.push_back({i, i, {}});
    Column& column = sheets_.back();
    glyphs_[i].sheet = count() - 1;
    rect.y = column.size.height;
    column = {column.first, i + 1, {std::max(column.size.width, rect.width), rect.bottom()}};
  }
}

uint64_t GlyphSheets::pixels() const {
  uint64_t sum = 0;
  for (const GlyphOnSheet& glyph : glyphs_) sum += glyph.rect.size().area();
  return sum;
}

std::string GlyphSheets::recipe_of(uint32_t sheet) const {
  std::string recipe = fmt::to_string(size_);
  for (size_t i = sheets_[sheet].first; i < sheets_[sheet].end; ++i) {
    recipe += fmt::format(" {}", glyphs_[i].glyph);
  }
  return recipe;
}

DecodedImage GlyphSheets::render(uint32_t frame) const {
  const Column& column = sheets_[frame];
  Image image(column.size);
  std::ranges::fill(image.pixels(), make_pixel(255, 255, 255, 0));
  OutlineFont outlines(*font_, size_);
  for (size_t i = column.first; i < column.end; ++i) {
    const auto& [glyph, sheet, rect, pen_x, pen_y] = glyphs_[i];
    if (!rect.empty()) outlines.draw(glyph, image, rect.x + pen_x, rect.y + pen_y);
  }
  return {std::move(image)};
}

}  // namespace baker
