#pragma once

#include "image/image.hpp"

namespace baker {

/// Gives hidden pixels just the colours that a filter needs to show no fringe under straight alpha.
/// A hidden pixel beside visible ones takes the colour of the most opaque of them.
///
/// The other hidden pixels are cut into squares of `side` pixels. Each square takes the colour of
/// the most opaque pixel within `reach` of it, or else zero. That is far quicker than bleed(), and
/// leaves a GPU's format no stray colours to spend a texel block's palette on.
void bleed_edges(Image& image, int32_t side, int32_t reach);

}  // namespace baker
