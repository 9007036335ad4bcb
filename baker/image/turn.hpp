// Mirroring and transposing, which together give every turn by quarters.
#pragma once

#include "image/image.hpp"

namespace baker {

/// Left becomes right.
void mirror_x(Image& image);
/// The top becomes the bottom.
void mirror_y(Image& image);
/// Rows become columns.
Image transposed(const Image& image);

}  // namespace baker
