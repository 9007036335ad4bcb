#pragma once

#include "diff/diff.hpp"

namespace baker {

inline PixelRule companion_rule(const Sides& sides) {
  return {.tolerance = sides.tolerance, .is_data = true};
}

/// For the sprites that both files have: those among `matches`, and those that `sprite_changes`
/// found renamed.
std::vector<Change> diff_companions(const Sides& sides, std::span<const Match> matches,
                                    std::span<const Change> sprite_changes);

}  // namespace baker
