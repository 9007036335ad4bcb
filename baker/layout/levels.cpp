#include "layout/levels.hpp"

#include <algorithm>

#include "image/alpha.hpp"
#include "image/bleed_edges.hpp"
#include "image/reduce.hpp"

namespace baker {

void paste_with_repeated_edges(const Image& source, const Rect& at, const Rect& area,
                               Image& target) {
  for (int32_t y = area.y; y < area.bottom(); ++y) {
    const std::span<const Pixel> row = source.row(std::clamp(y - at.y, 0, at.height - 1));
    Pixel* out = target.row(y).data();
    std::fill(out + area.x, out + at.x, row.front());
    std::ranges::copy(row, out + at.x);
    std::fill(out + at.right(), out + area.right(), row.back());
  }
}

Image with_repeated_edges(Image image, Size size, const Rect& at) {
  if (size == image.size()) return image;
  Image larger(size);
  paste_with_repeated_edges(image, at, larger.bounds(), larger);
  return larger;
}

void choose_hidden_colours(Image& image, const PageSpec& spec, AlphaTreatment alpha) {
  if (channels_of(spec.data, alpha) != Channels::straight || is_opaque(image)) return;
  if (alpha == AlphaTreatment::bleed) return bleed(image);
  // A trilinear filter mixes this level's colours with the next one's alpha, which reaches further.
  const int32_t reach = spec.levels > 1 ? 4 : 1;
  bleed_edges(image, std::max(atlasbin::layout_of(spec.format).block_side, reach), reach);
}

std::vector<Image> levels_of(Image image, const PageSpec& spec, AlphaTreatment alpha) {
  const bool stays_exact = spec.format == PageFormat::rgba8 && (spec.levels == 1 || !spec.packed);
  if (!stays_exact && alpha != AlphaTreatment::bleed) choose_hidden_colours(image, spec, alpha);
  std::vector<Image> levels;
  levels.push_back(std::move(image));
  while (std::ssize(levels) < spec.levels) {
    const Size above = levels.back().size();
    const Size size{atlasbin::level_side(above.width, 1), atlasbin::level_side(above.height, 1)};
    levels.push_back(reduce(levels.back(), size, channels_of(spec.data, alpha)));
    choose_hidden_colours(levels.back(), spec, alpha);
  }
  return levels;
}

bool is_opaque(const Image& image) {
  for (int32_t y = 0; y < image.height(); ++y) {
    Pixel common = opaque(0);
    for (const Pixel pixel : image.row(y)) common &= pixel;
    if (common != opaque(0)) return false;
  }
  return true;
}

}  // namespace baker
