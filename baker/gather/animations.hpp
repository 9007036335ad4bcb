#pragma once

#include "gather/open_atlas.hpp"

namespace baker {

/// Adds the animations of the last atlas in `assets`: those that `open` has, with their frames
/// resolved, and those that follow from its sprites' numbers.
void add_animations(OpenAtlas& open, Assets& assets, Diagnostics& diagnostics);

}  // namespace baker
