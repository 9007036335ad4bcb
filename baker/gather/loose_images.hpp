#pragma once

#include "gather/draft.hpp"
#include "gather/sheets.hpp"

namespace baker {

/// Makes a sprite of each image that no description has named, in the atlas of its folder.
void add_loose_images(const Inputs& inputs, SheetTable& sheets, Assets& assets, AtlasDrafts& drafts,
                      const Job& job);

}  // namespace baker
