#include "diff/pixel_difference.hpp"

namespace baker {

void PixelChange::add(std::span<const Pixel> before, std::span<const Pixel> after, PixelRule rule) {
  if (std::ranges::equal(before, after)) return;
  // A copy, since sums that might alias the pixels would be stored at every step.
  PixelChange sum = *this;
  for (size_t i = 0; i < before.size(); ++i) {
    if (before[i] == after[i]) continue;
    const int32_t difference = rule.difference(before[i], after[i]);
    if (difference == 0) continue;
    if (is_visible(before[i] | after[i])) {
      ++sum.visible;
      sum.squares += static_cast<uint64_t>(difference * difference);
      sum.largest = std::max(sum.largest, difference);
    } else {
      ++sum.hidden;
    }
  }
  *this = sum;
}

PixelChange compare_images(const Image& before, const Image& after, PixelRule rule) {
  const Size both = intersection(before.bounds(), after.bounds()).size();
  PixelChange change{before.size().area() + after.size().area() - both.area()};
  change.visible = change.area - both.area();
  change.squares = change.visible * missing_pixel * missing_pixel;
  change.largest = change.visible != 0 ? missing_pixel : 0;
  const auto width = static_cast<size_t>(both.width);
  for (int32_t y = 0; y < both.height; ++y) {
    change.add(before.row(y).first(width), after.row(y).first(width), rule);
  }
  return change;
}

Digest image_digest(Image image, bool drawn_only) {
  if (drawn_only) {
    for (Pixel& pixel : image.pixels()) pixel = is_visible(pixel) ? pixel : 0;
  }
  return digest_of(image.pixels(), static_cast<uint64_t>(image.width()) << 32 |
                                       static_cast<uint64_t>(image.height()));
}

}  // namespace baker
