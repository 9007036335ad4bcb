#pragma once

#include "model/assets.hpp"

namespace baker {

/// One for each set of an atlas's sprites that differ only in index, and then one for each set
/// that differs only in a number at the end of the name. Two of them may have the same name.
std::vector<Animation> numbered_animations(const Assets& assets, uint32_t atlas);

}  // namespace baker
