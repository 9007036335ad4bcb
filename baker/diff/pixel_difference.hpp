// `drawn_only` makes all fully transparent pixels equal.
#pragma once

#include "image/image.hpp"
#include "model/digest.hpp"

namespace baker {

inline bool pixels_differ(Pixel a, Pixel b, bool drawn_only) {
  return a != b && (!drawn_only || is_visible(a | b));
}

/// Lays the images corner to corner. A pixel that only one of them has counts as changed.
uint64_t count_changed_pixels(const Image& before, const Image& after, bool drawn_only);

/// Changed pixels in a signal colour, over a pale ghost of the rest.
Image difference_image(const Image& before, const Image& after, bool drawn_only);

Digest image_digest(Image image, bool drawn_only);

}  // namespace baker
