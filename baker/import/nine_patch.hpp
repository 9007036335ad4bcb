#pragma once

#include "image/image.hpp"
#include "import/described_sprite.hpp"

namespace baker {

/// Gives the sprite what the border of a `.9.png` says: its rect, nine-slice and `content` box.
/// Throws an Error if the border holds anything but marks.
void read_nine_patch(const Image& image, SpriteGeometry& sprite);

}  // namespace baker
