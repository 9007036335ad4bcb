// Finding the image that a description means, and checking that the two belong together.
#pragma once

#include "gather/catalog.hpp"

namespace baker {

/// For the description's sheet at that position. Without pixels, the file need not exist. Throws an
/// Error if there is no such image, or if it has been resized since the description was written.
FoundFile find_described_image(const Input& description, const Document& document, uint32_t sheet,
                               const Gathering& gathering);

/// Settles what only the `image` can tell of the sprites on it: the size of one that is the whole
/// image, and the marks of nine-patches.
void complete_from_image(std::span<DescribedSprite* const> sprites, const fs::path& image,
                         const fs::path& description, const Gathering& gathering);

}  // namespace baker
