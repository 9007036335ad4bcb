#pragma once

#include "model/assets.hpp"
#include "model/digest.hpp"
#include "system/job.hpp"
#include "system/spool.hpp"

namespace baker {

/// What is left of a sprite once it is keyed and trimmed. Its pixels wait in a spool.
struct Cutout {
  Size size;
  /// Its corner within the sprite's full frame.
  int32_t left = 0, top = 0;
  Size full;
  Digest digest;  ///< Of the size and the pixels.
  uint64_t spool_offset = 0;
};

struct Cutouts {
  std::vector<Cutout> by_sprite;
  /// The sheets that had visible pixels outside every sprite, in order.
  std::vector<std::string> cropped_sheets;
};

/// Reports each sprite that is too large for a page.
Cutouts cut_sprites(const Assets& assets, std::span<const uint32_t> sheets, Spool& spool,
                    const Job& job);

}  // namespace baker
