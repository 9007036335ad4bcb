#pragma once

#include "diff/diff.hpp"

namespace baker {

std::vector<Match> match_sprites(const Sides& sides);

/// Whether a sprite that both files have lies at one place of one page in both.
bool stays_in_place(const Sides& sides, const Match& sprite);

/// Whether a sprite that both files have is there at two resolutions, whose pixels cannot be
/// compared.
bool is_rescaled(const Sides& sides, const Match& sprite);

/// `changed_in_place` has, for each match that stays in place, the change to its pixels.
std::vector<Change> diff_sprites(const Sides& sides, std::span<const Match> matches,
                                 std::span<const PixelChange> changed_in_place);

/// Trimming drops the colour of transparent pixels, so across a change of trim that cannot count.
PixelRule pixel_rule(const Sides& sides, const Match& sprite);

}  // namespace baker
