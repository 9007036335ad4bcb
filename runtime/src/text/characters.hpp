// What laying out text has to know of Unicode.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "format.hpp"

namespace atlasbin::detail {

/// Reads the character at `position`, and moves past it. Each stretch of broken UTF-8 that Unicode
/// calls a maximal subpart is one U+FFFD.
inline char32_t next_character(std::string_view text, size_t& position) {
  const auto lead = static_cast<uint8_t>(text[position++]);
  if (lead < 0x80) return lead;
  if (lead < 0xC2 || lead > 0xF4) return format::replacement_character;
  const int followers = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
  // The second byte's range rules out long forms, surrogates and all past U+10FFFF.
  uint8_t least = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
  uint8_t most = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
  char32_t code = lead & (0x3FU >> followers);
  for (int i = 0; i < followers; ++i, ++position, least = 0x80, most = 0xBF) {
    const uint8_t byte = position < text.size() ? static_cast<uint8_t>(text[position]) : 0;
    if (byte < least || byte > most) return format::replacement_character;
    code = code << 6 | (byte & 0x3FU);
  }
  return code;
}

/// A line may end after these, and they take no room there. The no-break spaces are not among them.
inline bool is_breaking_space(char32_t code) {
  if (code < 0x2000) return code == ' ' || code == '\t';
  return (code <= 0x200B && code != 0x2007) || code == 0x3000;
}

inline bool is_cjk(char32_t code) {
  return code >= 0x2E80 &&
         (code <= 0xA4CF || (code >= 0xAC00 && code <= 0xD7AF) ||
          (code >= 0xF900 && code <= 0xFAFF) || (code >= 0xFE30 && code <= 0xFE4F) ||
          (code >= 0xFF00 && code <= 0xFFEF) || (code >= 0x20000 && code <= 0x3FFFF));
}

/// Chinese and Japanese have no spaces. Their lines end anywhere, except that none ends with an
/// opening mark, or starts with a closing one or a small kana.
inline bool may_break_between(char32_t before, char32_t after) {
  if (!is_cjk(before) && !is_cjk(after)) return false;
  // Both are sorted. They are escaped, since compilers differ on a source file's encoding.
  static constexpr std::u16string_view opening =
      u"([{\u00A0\u2018\u201C\u3008\u300A\u300C\u300E\u3010\u3014\u3016\uFF08\uFF3B\uFF5B\uFF62";
  static constexpr std::u16string_view closing =
      u"!%),.:;?]}\u00A0\u2019\u201D\u2025\u2026\u3001\u3002\u3005\u3009\u300B\u300D\u300F\u3011"
      u"\u3015\u3017\u301C\u3041\u3043\u3045\u3047\u3049\u3063\u3083\u3085\u3087\u3099\u309A\u30A1"
      u"\u30A3\u30A5\u30A7\u30A9\u30C3\u30E3\u30E5\u30E7\u30FB\u30FC\uFF01\uFF05\uFF09\uFF0C\uFF0E"
      u"\uFF1A\uFF1B\uFF1F\uFF3D\uFF5D\uFF5E\uFF61\uFF63\uFF64";
  const auto has = [](std::u16string_view marks, char32_t code) {
    return std::binary_search(marks.begin(), marks.end(), code);
  };
  return !has(opening, before) && !has(closing, after);
}

}  // namespace atlasbin::detail
