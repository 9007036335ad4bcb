#pragma once

#include "gather/loose_images.hpp"

namespace baker {

/// The cells of an image that has facts and a grid, in reading order. Throws a LocatedError at the
/// rule unless they fill it.
std::vector<Rect> grid_cells(const LooseImage& image);

}  // namespace baker
