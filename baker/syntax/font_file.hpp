// The container of a TrueType or OpenType font, checked without reading any glyph.
#pragma once

#include <string_view>

namespace baker {

/// "ttf", "otf" or "ttc", going by the first bytes. Empty if they are no font's.
std::string_view font_format_of(std::string_view first_bytes);

/// Throws an Error unless `bytes` is a whole TrueType or OpenType file.
void check_font(std::string_view bytes);

}  // namespace baker
