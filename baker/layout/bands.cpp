#include "layout/bands.hpp"

namespace baker {

// As few bands as the format allows, of even height, which share out better among threads than full
// ones and a sliver.
int32_t rows_per_band(const PageSpec& spec) {
  const int32_t side = layout_of(spec.format).block_side;
  const int32_t rows = (spec.size.height - 1) / side + 1;  // Of texel blocks, as is `most`.
  const int32_t most =
      static_cast<int32_t>(atlasbin::format::max_block_pixels) / spec.size.width / side;
  const int32_t bands = (rows - 1) / most + 1;
  return ((rows - 1) / bands + 1) * side;
}

std::vector<Band> bands_of(const PageSpec& spec) {
  const int32_t rows = rows_per_band(spec);
  std::vector<Band> bands;
  for (int32_t level = 0; level < spec.levels; ++level) {
    const int32_t width = atlasbin::level_side(spec.size.width, level);
    const int32_t height = atlasbin::level_side(spec.size.height, level);
    for (int32_t y = 0; y < height; y += rows) {
      bands.push_back({level, y, {width, std::min(rows, height - y)}});
    }
  }
  return bands;
}

}  // namespace baker
