#pragma once

#include <memory>
#include <string_view>

#include "image/image.hpp"

struct FT_LibraryRec_;
struct FT_FaceRec_;

namespace baker {

/// A TrueType or OpenType font as FreeType reads it, for one thread. Of a collection it is the
/// first, and of a variable font the default. Outlines are not hinted, so a face has the same
/// shapes at every resolution. Each function throws an Error for a damaged font.
class OutlineFont {
 public:
  /// `bytes` must outlive this. `size` is in pixels to the em.
  OutlineFont(std::string_view bytes, double size);

  /// 0 if it has none for that character.
  uint32_t glyph_for(char32_t code) const;

  /// In fractions of the em, as are the next two.
  double ascent() const;
  double line_height() const;
  double advance(uint32_t glyph) const;

  /// The pixels that the glyph touches, from the pen on the baseline and with y down.
  Rect box_of(uint32_t glyph);
  /// Puts its coverage into the alpha of `image`, which must hold its box with the pen at (x, y).
  void draw(uint32_t glyph, Image& image, int32_t x, int32_t y);

 private:
  struct Close {
    void operator()(FT_LibraryRec_* library) const;
  };

  std::unique_ptr<FT_LibraryRec_, Close> library_;
  FT_FaceRec_* face_ = nullptr;  ///< The library owns it.
};

}  // namespace baker
