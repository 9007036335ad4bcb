// From the Assets to pages, and to a place on one for each sprite. load_sheets decodes each sheet,
// which then goes one of two ways. keep_sheets makes it a page as it is. repack packs its sprites:
//
// 1. cut_sprites  makes each sprite a cell, whose pixels wait in a spool.
// 2. plan_pages   decides which cells may share a page, which atlases do (share_pages), and where
//                 on it each cell lies (pack, or keep_places and fill_gaps with --layout-from).
// 3. compose      draws one band at a time, as the encoder asks, so that a packed page is never
//                 whole in memory.
//
// With a cache, sheet_cache saves the first step and cached_pages the last. Whatever those steps
// come to depend on must be added to their keys.
//
// Sheet        A source image, or one frame of a drawing.
// Page         An image in the baked file: a *kept* sheet, or one that the baker has *packed*.
// Companion    An image of data, such as normals, for the same sprites as another image.
// Twin         The page that holds the companions of another page's sprites, at the same rects.
// Level        A page at full size, or one of its mips.
// Band         Some rows of a level. The file stores each as one *block*.
// Texel block  The square of pixels that a GPU's format stores together.
// Full frame   A sprite before trimming.
// Rect         The part of a page that a sprite draws.
// Rim          The transparent pixel that a trimmed side keeps, inside the rect.
// Core         A rect or a cell without its rim.
// Gutter       Copies of a rect's edge, outside it, for a filter to read.
// Cell         A rect with its extrusion and alignment, which is packed whole.
// Padding      The least distance between the cores of two cells.
// Family       The packed pages of one group and one kind, among which cells are free to go.
// Spool        A temporary file in which pixels wait.
#pragma once

#include "image/image.hpp"
#include "layout/bands.hpp"
#include "layout/old_layout.hpp"
#include "model/assets.hpp"
#include "model/page_spec.hpp"
#include "system/context.hpp"

namespace baker {

/// Where a sprite's pixels ended up.
struct Placement {
  uint32_t page = 0;
  Rect rect;
  /// The corner of `rect` within the sprite's full frame.
  int32_t left = 0, top = 0;
  Size full;
  Size source_full = full;  ///< In the sheet's pixels, so larger than `full` if it was reduced.
  std::optional<Insets> slice = {};  ///< In page pixels. Set for a nine-slice that was reduced.
};

/// A page that holds data, such as normals, for the sprites of another page and at their rects.
struct Companion {
  std::string suffix;
  uint32_t page = 0;
};

struct Page {
  std::string name;
  PageSpec spec;
  std::optional<uint32_t> content;         ///< From the PageStore. Unset when no pixels are baked.
  std::vector<Companion> companions = {};  ///< Ordered by suffix.
};

struct PackingSummary {
  uint64_t sprite_pixels = 0;
  uint64_t page_pixels = 0;
  uint64_t mip_gutter_pixels = 0;  ///< What the cells of pages with mips hold around their sprites.
  /// The described sheets that had visible pixels outside every sprite.
  std::vector<std::string> cropped_sheets;
  size_t pages = 0;  ///< Without companions.
  std::optional<KeptPlaces> old_places = {};
};

struct Layout {
  std::vector<Page> pages;            ///< Ordered by name.
  std::vector<Placement> placements;  ///< By sprite id.
  std::optional<PackingSummary> packing;
  /// For each of Assets::groups, its pages and their companions, by rising id.
  std::vector<std::vector<uint32_t>> pages_of_group = {};
};

/// Takes each finished page, from any thread, so that no pixels pile up. Each `add` returns the
/// number for Page::content.
struct PageStore {
  std::function<uint32_t(const PageSpec&, std::span<const BandedImage>)> add_levels;
  std::function<uint32_t(const PageSpec&, std::string_view file)> add_original;
  // Only a bake with a cache needs these.
  std::function<uint32_t(const PageSpec&, const KeyedPage&)> add_keyed = {};
  std::function<std::vector<std::byte>(const PageSpec&, std::span<const Pixel>)> encode_texels = {};
};

class SheetCache;

/// What earlier bakes have left, if anything.
struct Earlier {
  const OldLayout* layout = nullptr;
  SheetCache* sheets = nullptr;
};

/// Makes a page of each sheet that stays one, and packs the sprites of the rest onto shared pages.
Layout lay_out(const Assets& assets, const PageStore& store, const Context& context,
               const Earlier& earlier = {});

}  // namespace baker
