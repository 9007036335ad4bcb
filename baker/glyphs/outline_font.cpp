#include "glyphs/outline_font.hpp"

#include <freetype/ftadvanc.h>

#include <cmath>

#include "model/limits.hpp"

namespace baker {
namespace {

constexpr FT_Int32 unhinted = FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP;

void require_freetype(FT_Error error) {
  if (error == FT_Err_Out_Of_Memory) throw std::bad_alloc();
  if (error != 0) throw Error("the font is damaged (FreeType's error {:#04x}); restore it", error);
}

Rect loaded_box(const FT_GlyphSlotRec& slot) {
  if (std::max(slot.bitmap.width, slot.bitmap.rows) > limits::glyph_side) {
    throw Error("a glyph is over the limit of {} pixels a side; choose a smaller size",
                limits::glyph_side);
  }
  return {slot.bitmap_left, -slot.bitmap_top, static_cast<int32_t>(slot.bitmap.width),
          static_cast<int32_t>(slot.bitmap.rows)};
}

}  // namespace

void OutlineFont::Close::operator()(FT_LibraryRec_* library) const { FT_Done_FreeType(library); }

OutlineFont::OutlineFont(std::string_view bytes, double size) {
  FT_Library library = nullptr;
  require_freetype(FT_Init_FreeType(&library));
  library_.reset(library);
  require_freetype(FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes.data()),
                                      static_cast<FT_Long>(bytes.size()), 0, &face_));
  if (!FT_IS_SCALABLE(face_)) {
    throw Error("the font has no outlines to render; export it as a BMFont, or remove 'glyphs'");
  }
  require_freetype(FT_Set_Char_Size(face_, 0, std::lround(size * 64), 72, 72));
  if (face_->charmap == nullptr) FT_Select_Charmap(face_, FT_ENCODING_MS_SYMBOL);
}

uint32_t OutlineFont::glyph_for(char32_t code) const {
  const FT_UInt glyph = FT_Get_Char_Index(face_, code);
  // A font of symbols has them from U+F000 on, where people type Latin-1.
  const bool is_symbol = face_->charmap && face_->charmap->encoding == FT_ENCODING_MS_SYMBOL;
  return glyph == 0 && is_symbol && code < 256 ? FT_Get_Char_Index(face_, 0xF000 + code) : glyph;
}

double OutlineFont::ascent() const { return 1.0 * face_->ascender / face_->units_per_EM; }
double OutlineFont::line_height() const { return 1.0 * face_->height / face_->units_per_EM; }

double OutlineFont::advance(uint32_t glyph) const {
  FT_Fixed units = 0;
  require_freetype(FT_Get_Advance(face_, glyph, FT_LOAD_NO_SCALE, &units));
  return static_cast<double>(units) / face_->units_per_EM;
}

Rect OutlineFont::box_of(uint32_t glyph) {
  require_freetype(FT_Load_Glyph(face_, glyph, unhinted));
  return face_->glyph->outline.n_points != 0 ? loaded_box(*face_->glyph) : Rect();
}

void OutlineFont::draw(uint32_t glyph, Image& image, int32_t x, int32_t y) {
  require_freetype(FT_Load_Glyph(face_, glyph, unhinted | FT_LOAD_RENDER));
  const FT_Bitmap& bitmap = face_->glyph->bitmap;
  const Rect box = loaded_box(*face_->glyph).moved(x, y);
  const Rect shown = intersection(box, image.bounds());
  for (int32_t row = shown.y; row < shown.bottom(); ++row) {
    const uint8_t* coverage = bitmap.buffer + ptrdiff_t{row - box.y} * bitmap.pitch;
    for (int32_t column = shown.x; column < shown.right(); ++column) {
      image.at(column, row) |= make_pixel(0, 0, 0, coverage[column - box.x]);
    }
  }
}

}  // namespace baker
