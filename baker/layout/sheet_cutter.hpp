#pragma once

#include "layout/cell.hpp"
#include "layout/layout.hpp"
#include "layout/load_sheets.hpp"
#include "layout/spool_buffer.hpp"

namespace baker {

/// Cuts the sprites of one copy of a sheet.
class SheetCutter {
 public:
  SheetCutter(const Assets& assets, const LoadedSheet& loaded, SpoolBuffer& spool,
              const Context& context)
      : assets_(assets),
        loaded_(loaded),
        sheet_(assets.sheets[loaded.sheet]),
        settings_(*sheet_.settings),
        spool_(spool),
        context_(context) {}

  /// Turns, reduces and trims the sprite, and spools its cell's pixels. The cell is empty if the
  /// sprite is blank. Fills in `placement`, with the rect measured from the cell's corner.
  Cell cut(const Sprite& sprite, Placement& placement) const;

  /// Reports a cell that no page can hold, as cut() does.
  bool check_size(const Sprite& sprite, const Cell& cell) const;

 private:
  /// Makes the cell's images from the pixels of its rect.
  void add_levels(const Sprite& sprite, Image pixels, const Cell& cell, bool is_data,
                  bool is_reduced, std::vector<Image>& images) const;

  const Assets& assets_;
  const LoadedSheet& loaded_;
  const Sheet& sheet_;
  const SheetSettings& settings_;
  SpoolBuffer& spool_;
  const Context& context_;
};

/// Sprites of one sheet that agree in this give the same cell.
inline auto inputs_of_cut(const Sprite& sprite) {
  const Region& region = sprite.region;
  return std::tie(region.rect, region.rotation, region.full, region.left, region.top, sprite.slice,
                  sprite.size, sprite.density);
}

/// `images` has each level of the colour image, and then of each companion.
Digest digest_of_cell(const Cell& cell, std::span<const Image> images);

}  // namespace baker
