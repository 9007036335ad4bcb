#pragma once

#include "layout/cutter.hpp"
#include "model/assets.hpp"
#include "model/digest.hpp"
#include "system/context.hpp"
#include "system/spool.hpp"

namespace baker {

/// What is left of a sprite once it is keyed, upright and trimmed. Its pixels wait in a spool.
struct Cutout {
  Rect part;  ///< Within the full frame, with the rim.
  Size full;
  Rim rim;
  Digest digest;  ///< Of the part's size, the rim and the pixels.
  uint64_t spool_offset = 0;

  /// All that must lie on the page, measured from the part's corner.
  Rect extent(int32_t extrude) const {
    return rim.grow({0, 0, part.width, part.height}, 0, extrude);
  }
};

struct Cutouts {
  std::vector<Cutout> by_sprite;
  /// The described sheets that had visible pixels outside every sprite, in order.
  std::vector<std::string> cropped_sheets;
};

/// `spool` must be empty. Reports each sprite that is too large for a page.
Cutouts cut_sprites(const Assets& assets, std::span<const uint32_t> sheets, Spool& spool,
                    const Context& context);

}  // namespace baker
