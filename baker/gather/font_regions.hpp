// In libGDX and Starling, a bitmap font's page is often a region of an atlas, and no file.
#pragma once

#include "gather/gathering.hpp"

namespace baker {

class FontRegions {
 public:
  /// The atlases must be complete.
  explicit FontRegions(const Assets& assets) : assets_(assets) {}

  /// The sprite that is named like the page's file or the font's, from the nearest description that
  /// has one. With a `sheet`, it must lie on that.
  std::optional<Sprite> find(const fs::path& font, const DescribedFace::Page& page,
                             std::optional<uint32_t> sheet);

 private:
  const Assets& assets_;
  std::multimap<std::string, uint32_t> by_stem_;
};

/// Where a `part` of a region's full frame lies on the sheet, less what trimming took.
Region part_of_region(const Region& region, const Rect& part);

}  // namespace baker
