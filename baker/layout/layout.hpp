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

/// Takes each finished page, from any thread, so that no pixels pile up. Returns a number for them.
struct PageStore {
  std::function<uint32_t(const PageSpec&, std::span<const BandedImage>)> add_levels;
  std::function<uint32_t(const PageSpec&, std::string_view file)> add_original;
  // Only a bake with a cache needs these.
  std::function<uint32_t(const PageSpec&, const KeyedPage&)> add_keyed = {};
  std::function<std::vector<std::byte>(const PageSpec&, const Image&)> encode_texels = {};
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
