#pragma once

#include <vector>

#include "image/image.hpp"

namespace baker {

/// Gives each fully transparent pixel the colour of the nearest visible one. Alpha stays as it is.
void bleed(Image& image);

/// The same, but a pixel inside a sprite takes colour only from that sprite: the smallest, if
/// several hold it. To keep the time linear, once the smaller sprites add up to 8 times the image,
/// the rest count as one sprite. The rects must lie inside the image.
void bleed(Image& image, std::vector<Rect> sprites);

/// Multiplies colour by alpha, rounding to nearest.
void premultiply(Image& image);

/// Divides colour by alpha, rounding to nearest. premultiply() undoes it exactly, unless a colour
/// was greater than its alpha.
void unpremultiply(Image& image);

}  // namespace baker
