#pragma once

#include "gather/loose_images.hpp"
#include "import/document.hpp"

namespace baker {

/// What a description of the image would say: one sprite, a nine-patch, the cells of its grid, or
/// the frames and animation of an animated file. Any thread may call it. Throws an Error.
Document describe_loose_image(const LooseImage& image, Diagnostics& diagnostics);

}  // namespace baker
