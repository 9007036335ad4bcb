#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace baker {

using GlyphPair = std::pair<uint32_t, uint32_t>;

/// The pairs of `glyphs`, which are in order, that a font's `GPOS` or `kern` table may move, in
/// order and without repeats. Either table may be empty. Throws an Error past the limit on pairs.
std::vector<GlyphPair> listed_pairs(std::string_view gpos, std::string_view kern,
                                    std::span<const uint32_t> glyphs);

[[noreturn]] void refuse_so_many_pairs();

}  // namespace baker
