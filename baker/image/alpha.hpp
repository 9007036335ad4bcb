#pragma once

#include "image/image.hpp"

namespace baker {

/// Gives each fully transparent pixel the colour of the nearest visible one. Alpha stays as it is.
void bleed(Image& image);

/// Multiplies colour by alpha, rounding to nearest.
void premultiply(Image& image);

}  // namespace baker
