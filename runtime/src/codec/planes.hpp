#pragma once

#include <array>

#include "codec/scratch.hpp"

namespace atlasbin::detail {

// A plane holds one byte of each value. Planes and results must be arrays of a Scratch.

/// The planes are green, red, blue and alpha. Green is the step from the colour before, and red and
/// blue are their steps less green's. Alpha is steps too if `alpha_steps`, and else its values.
void merge_colours(const std::array<const uint8_t*, 4>& planes, bool alpha_steps,
                   std::span<Pixel> colours, size_t vector_size);

/// The planes are the low, middle and high bytes.
void merge_distances(const std::array<const uint8_t*, 3>& planes, std::span<uint32_t> distances,
                     size_t vector_size);

}  // namespace atlasbin::detail
