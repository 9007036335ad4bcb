#pragma once

#include <fmt/format.h>

#include <optional>
#include <string>
#include <vector>

namespace baker {

struct Glyph {
  char32_t code = 0;
  float advance = 0;
  /// A position in Assets::sprites. That sprite's origin is the pen, at the top of the line. Unset
  /// for a blank glyph.
  std::optional<uint32_t> sprite = {};
};

struct KerningPair {
  char32_t first = 0, second = 0;
  float amount = 0;
};

/// A font at one size. Its lengths are in drawn units: see SpriteGeometry.
struct Face {
  std::string name;
  int32_t size = 0;
  bool is_rendered = false;  ///< From a font file, at a size that is a part of its id.
  float line_height = 0;
  float base = 0;                         ///< From the top of the line down to the baseline.
  std::vector<Glyph> glyphs = {};         ///< By rising code, with no repeats.
  std::vector<KerningPair> kerning = {};  ///< Ordered likewise, and only between those glyphs.
};

/// The name of a glyph's sprite, such as "fonts/Title 24 U+0041".
inline std::string glyph_name(std::string_view face, int32_t size, char32_t code) {
  return fmt::format("{} {} U+{:04X}", face, size, static_cast<uint32_t>(code));
}

}  // namespace baker
