#pragma once

#include "gather/loose_images.hpp"

namespace baker {

/// Of files such as a.png, a@2x.png and a@4x.png, in rising order: the densest, or the least dense
/// that is enough for the resolution and gives exactly the same drawing. Its `settings` become
/// those of them all, with each rule's lengths in its own pixels.
LooseImage& choose_density(std::span<LooseImage* const> images, const ResolvedSettings& settings,
                           Diagnostics& diagnostics);

}  // namespace baker
