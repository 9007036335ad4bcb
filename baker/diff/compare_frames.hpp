// Compares the untrimmed pixels of sprites, wherever they lie, without copying them out.
#pragma once

#include "diff/sprite_pixels.hpp"

namespace baker {

struct FramePair {
  SpritePixels before, after;
  PixelRule rule;
  /// Leaves out what either side trimmed. A companion is trimmed by its sprite's pixels and not by
  /// its own, so what it lost need not have been blank.
  bool kept_only = false;
};

/// Lays each pair corner to corner.
std::vector<PixelChange> compare_frames(const Sides& sides, std::span<const FramePair> frames);

}  // namespace baker
