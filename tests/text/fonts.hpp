// Fonts for the tests of text, and a way to see what a face draws.
#pragma once

#include <fmt/format.h>

#include "support/project.hpp"

namespace support {

/// From Debian's fonts-dejavu-core.
inline const fs::path dejavu_sans = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";

/// Copies that font to art/Sans.ttf, and gives it these rules.
inline void write_sans(const std::string& rules) {
  Project::write("art/Sans.ttf", Project::read(dejavu_sans));
  Project::write("art/atlasbin.ini", "[Sans.ttf]\n" + rules);
}

/// A BMFont whose characters lie side by side on art/mono.png, 4 by 6 and with an advance of 10.
/// Lines are 20 apart.
inline void write_mono(std::u32string_view characters, const std::string& more = "") {
  std::string text = "info size=8\ncommon lineHeight=20 base=7\npage id=0 file=\"mono.png\"\n";
  for (int x = 0; const char32_t code : characters) {
    text += fmt::format("char id={} x={} y=0 width=4 height=6 xoffset=0 yoffset=0 xadvance=10\n",
                        static_cast<uint32_t>(code), std::exchange(x, x + 4));
  }
  Project::write("art/mono.fnt", text + more);
  Project::write("art/mono.png", noise(128, 6));
}

inline Picture picture_of(const atlasbin::File& file, const atlasbin::Glyph& glyph) {
  return page_of(file, glyph.page)
      .crop(glyph.rect.x, glyph.rect.y, glyph.rect.width, glyph.rect.height);
}

/// The visible pixels of a glyph with one page pixel to a unit, with the pen at (x, y) of `canvas`.
inline Picture drawn_on(Picture canvas, int x, int y, const Picture& page,
                        const atlasbin::Glyph& glyph) {
  const auto& [left, top, width, height] = glyph.rect;
  return canvas
      .paste(page.crop(left, top, width, height), x + static_cast<int>(glyph.quad.x),
             y + static_cast<int>(glyph.quad.y))
      .drawn();
}

}  // namespace support
