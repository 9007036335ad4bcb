#pragma once

#include "diff/diff.hpp"

namespace baker {

/// `changes` are the sprites that only one file has. Where exactly one removed and one added sprite
/// have the same pixels, the addition becomes a rename, and the removal loses its ids.
void find_renames(const Sides& sides, std::span<Change* const> changes);

}  // namespace baker
