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
    if (rule.shows(before[i] | after[i])) {
      ++sum.visible;
      sum.squares += static_cast<uint64_t>(difference * difference);
      sum.largest = std::max(sum.largest, difference);
    } else {
      ++sum.hidden;
    }
  }
  *this = sum;
}

void PixelChange::add(const PixelChange& part) {
  visible += part.visible;
  hidden += part.hidden;
  squares += part.squares;
  largest = std::max(largest, part.largest);
}

}  // namespace baker
