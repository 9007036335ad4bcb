// Reads the file of --layout-from for layout/, which knows nothing of baked files.
#pragma once

#include "layout/old_layout.hpp"
#include "model/assets.hpp"
#include "read/baked_file.hpp"

namespace baker {

/// Where `file` has the sprites of `assets`, going by atlas, name and index, and its glyphs. `file`
/// must outlive the result. Throws a LocatedError if it is damaged.
OldLayout layout_in(const BakedFile& file, const Assets& assets);

}  // namespace baker
