#pragma once

#include "gather/open_atlas.hpp"
#include "gather/sheets.hpp"

namespace baker {

/// The atlas of the loose images that are in no folder below the root.
constexpr std::string_view root_atlas = "root";

/// Makes a sprite of each image that no description has named, in the atlas of its folder.
void add_loose_images(const Inputs& inputs, SheetTable& sheets, Assets& assets,
                      OpenAtlases& open_atlases, const Context& context);

}  // namespace baker
