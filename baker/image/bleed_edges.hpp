#pragma once

#include "image/image.hpp"

namespace baker {

/// Gives hidden pixels just the colours that a bilinear filter needs to show no fringe under
/// straight alpha: beside visible pixels the mean of those, and elsewhere zero.
///
/// A GPU's format fits one palette to each square of `block_side` pixels. So that no zeros claim a
/// share of it, a square with any colour is filled with its mean instead.
void bleed_edges(Image& image, int32_t block_side);

}  // namespace baker
