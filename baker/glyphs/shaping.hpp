// What HarfBuzz knows of a font, and of scripts.
#pragma once

#include <span>

#include "model/face.hpp"
#include "system/workers.hpp"

namespace baker {

/// A character that a font has.
struct FontCharacter {
  char32_t code = 0;
  uint32_t glyph = 0;
};

/// How far shaping moves each pair of the `characters` when it stands alone and makes no ligature,
/// in fractions of the em. Ordered as a Face's pairs are.
std::vector<KerningPair> kerning_of(std::string_view font,
                                    std::span<const FontCharacter> characters, Workers& workers);

/// Whether it is a combining mark, or of a script that joins or reorders its letters.
bool needs_shaping(char32_t code);

}  // namespace baker
