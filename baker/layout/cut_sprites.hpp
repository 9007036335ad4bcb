#pragma once

#include "gather/resolve.hpp"
#include "model/digest.hpp"
#include "system/job.hpp"
#include "system/spool.hpp"

namespace baker {

/// What is left of a sprite once it is keyed and trimmed. Its pixels wait in a spool.
struct Cutout {
  Size size;
  int32_t trim_left = 0, trim_top = 0;
  Digest digest;  ///< Of the size and the pixels.
  uint64_t spool_offset = 0;
};

struct Cutouts {
  std::vector<Cutout> by_sprite;
  /// The sheets that had visible pixels outside every sprite, in order.
  std::vector<std::string> cropped_sheets;
};

/// Reports each sprite that is too large for a page.
Cutouts cut_sprites(const std::vector<Sheet>& sheets, size_t sprite_count,
                    const RepackOptions& options, Spool& spool, const Job& job);

}  // namespace baker
