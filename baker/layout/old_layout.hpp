#pragma once

#include <optional>
#include <string>
#include <vector>

#include "image/image.hpp"
#include "model/page_spec.hpp"

namespace baker {

/// The packed pages of an earlier bake, for this one to pack around.
struct OldLayout {
  struct Page {
    std::string name;
    PageSpec spec;
    std::vector<Rect> rects = {};  ///< Of its sprites, whether or not they still exist.
  };
  struct Place {
    uint32_t page = 0;
    Rect rect;
  };

  std::vector<Page> pages;
  std::vector<std::optional<Place>> places;  ///< By the id that a sprite has now.
  /// Decodes a part of a page's full level.
  std::function<Image(uint32_t page, const Rect&)> pixels;
};

/// What became of the sprites that had a place in the OldLayout, and are still packed.
struct KeptPlaces {
  size_t kept = 0;
  size_t crowded_out = 0;  ///< They, or the gaps that they need, have grown.
  /// Their page's format, mips or size no longer suit them, or it has gone to another family.
  size_t on_unfit_page = 0;
  /// What a bake without the OldLayout would come to.
  size_t fresh_pages = 0;
  uint64_t fresh_page_pixels = 0;
};

}  // namespace baker
