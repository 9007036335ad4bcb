#pragma once

#include "model/face.hpp"
#include "model/geometry.hpp"

namespace baker {

struct DescribedGlyph {
  char32_t code = 0;
  uint32_t page = 0;  ///< The id of one of the face's pages, unless the rect is empty.
  Rect rect;
  float x = 0, y = 0;  ///< Of the rect's corner, from the pen and the top of the line.
  float advance = 0;
  uint32_t channels = 0;  ///< Bits for blue, green, red and alpha, from the lowest.
  uint32_t line = 0;
};

/// A bitmap font as its description has it. Its lengths are in its pages' pixels.
struct DescribedFace {
  struct Page {
    uint32_t id = 0;
    std::string file;
    uint32_t line = 0;
  };

  double size = 0;
  Size page_size;  ///< As the description has it. Writers that do not know give 0 or 1.
  float line_height = 0, base = 0;
  bool packs_channels = false;  ///< A glyph may lie in one channel of its page.
  bool states_alpha = false;    ///< It says that the glyphs' shapes are in alpha.
  bool is_distance_field = false;
  std::vector<Page> pages;             ///< By rising id.
  std::vector<DescribedGlyph> glyphs;  ///< Both are ordered like those of a Face.
  std::vector<KerningPair> kerning;
};

}  // namespace baker
