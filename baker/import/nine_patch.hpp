#pragma once

#include "image/image.hpp"
#include "import/described_sprite.hpp"

namespace baker {

/// Takes the one-pixel border off the sprite's region of `sheet`, and gives the sprite the
/// nine-slice and `content` box that the border marks. The region may be the whole sheet, rotated
/// or trimmed. Returns warnings. Throws an Error, and changes nothing, if the border holds anything
/// but marks.
std::vector<std::string> read_nine_patch(const Image& sheet, SpriteGeometry& sprite);

}  // namespace baker
