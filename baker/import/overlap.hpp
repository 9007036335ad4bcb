#pragma once

#include <span>
#include <utility>

#include "import/described_sprite.hpp"

namespace baker {

/// Two sprites, in the order given, whose rects on one sheet overlap without being equal. Each
/// sprite must have a rect.
std::optional<std::pair<const DescribedSprite*, const DescribedSprite*>> find_partial_overlap(
    std::span<const DescribedSprite> sprites);

}  // namespace baker
