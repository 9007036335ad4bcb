#pragma once

#include "gather/sheets.hpp"

namespace baker {

/// Fills `assets` from the described atlases, the loose images among the inputs, and the fonts.
void assemble(std::vector<NamedAtlas> atlases, const std::vector<NamedFont>& fonts,
              const Inputs& inputs, SheetTable& sheets, Assets& assets, const Context& context);

}  // namespace baker
