#pragma once

#include "image/image.hpp"

namespace baker {

/// Gives hidden pixels just the colours that a filter needs to show no fringe under straight alpha.
/// Beside visible pixels that is the colour of the most opaque.
///
/// The others go by squares of `side` pixels, and take that of the most opaque pixel within
/// `reach` of their square, or else zero. That is far quicker than bleed(), and leaves a GPU's
/// format no stray colours to spend a texel block's palette on.
void bleed_edges(Image& image, int32_t side, int32_t reach);

}  // namespace baker
