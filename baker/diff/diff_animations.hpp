#pragma once

#include "diff/diff.hpp"

namespace baker {

/// Leaves numbered animations out, since they follow from the names of sprites.
std::vector<Change> diff_animations(const Sides& sides);

}  // namespace baker
