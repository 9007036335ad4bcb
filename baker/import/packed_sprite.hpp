// What the packers' formats have in common: rotation, trim, pivots and nine-slices. Each function
// throws an Error for values that contradict each other.
#pragma once

#include "import/described_sprite.hpp"

namespace baker {

/// For a format that writes the corner on the sheet, but the size of the upright pixels.
Region region_from_upright(Rect written, Rotation rotation);
/// For one that writes the rect as it lies on the sheet.
Region region_from_stored(Rect stored, Rotation rotation);

inline Rotation clockwise_if(bool rotated) {
  return rotated ? Rotation::clockwise : Rotation::none;
}

/// Puts the upright pixels at `left` and `top` in a full frame. Where they reach outside it,
/// engines draw them all the same, so the frame is widened: see DescribedSprite::overhang.
void set_trim(DescribedSprite& sprite, Size full, int32_t left, int32_t top);

// The functions below need the sprite's region, and so come after set_trim(). They measure from the
// full frame as the description has it, before any widening.

/// The size of that frame.
Size written_size(const DescribedSprite& sprite);
void set_origin(DescribedSprite& sprite, double x, double y);
void add_box(DescribedSprite& sprite, std::string name, Rect rect);
/// Sets the origin in fractions of the full frame, from its top left corner.
void set_anchor(DescribedSprite& sprite, double x, double y);
void set_slice(DescribedSprite& sprite, Insets insets);
/// What the insets leave of the full frame. Its size is negative where they overlap.
Rect inside_of(const DescribedSprite& sprite, Insets insets);
/// The insets that leave `centre` of the full frame.
Insets insets_around(const DescribedSprite& sprite, Rect centre);

/// For an entry with a mesh, whose rect may hold its neighbours' pixels.
[[noreturn]] void refuse_polygon(const DescribedSprite& sprite);

}  // namespace baker
