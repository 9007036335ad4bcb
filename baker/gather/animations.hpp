#pragma once

#include "import/document.hpp"

namespace baker {

/// Adds the animations of the last atlas in `assets`: those described, with their names resolved,
/// and those that follow from its sprites' numbers.
void add_animations(std::vector<DescribedAnimation> described, Assets& assets,
                    Diagnostics& diagnostics);

}  // namespace baker
