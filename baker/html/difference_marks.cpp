#include "html/difference_marks.hpp"

#include "html/html_page.hpp"

namespace baker {
namespace {

constexpr Pixel hidden_level = 1;

Pixel level_of(int32_t difference) { return hidden_level + static_cast<Pixel>(difference); }

Pixel colour_of(Pixel level) {
  if (level <= hidden_level) return level == 0 ? 0 : hidden_colour_mark;
  return std::ranges::find_if(grades, [&](Grade grade) { return level <= level_of(grade.up_to); })
      ->colour;
}

}  // namespace

DifferenceMarks::DifferenceMarks(const Image& before, const Image& after, PixelRule rule,
                                 OutsideSprites* outside)
    : levels_(Size{std::max(before.width(), after.width()),
                   std::max(before.height(), after.height())}) {
  const Rect both = intersection(before.bounds(), after.bounds());
  for (const Image* side : {&before, &after}) {
    for (int32_t y = 0; outside == nullptr && y < side->height(); ++y) {
      std::fill(&levels_.at(y < both.height ? both.width : 0, y), &levels_.at(side->width(), y),
                level_of(missing_pixel));
    }
  }
  for (int32_t y = 0; y < both.height; ++y) {
    for (int32_t x = 0; x < both.width; ++x) {
      const Pixel was = before.at(x, y);
      const Pixel is = after.at(x, y);
      const int32_t difference = was == is ? 0 : rule.difference(was, is);
      if (difference == 0 || (outside != nullptr && !outside->has(x, y, was, is))) continue;
      levels_.at(x, y) = rule.shows(was | is) ? level_of(difference) : hidden_level;
    }
  }
}

void DifferenceMarks::keep_only(const Rect& part) {
  Image kept(levels_.size());
  kept.paste(levels_, part, part.x, part.y);
  levels_ = std::move(kept);
}

Rect DifferenceMarks::bounds() const { return bounds_of(levels_, levels_.bounds(), ~Pixel{0}); }

std::array<int32_t, 2> DifferenceMarks::focus() const {
  const Rect all = bounds();
  std::array<int32_t, 2> focus{};
  std::pair<Pixel, int32_t> best;
  for (int32_t y = all.y; y < all.bottom(); ++y) {
    for (int32_t x = all.x; x < all.right(); ++x) {
      const int32_t distance =
          std::abs(x - all.x - all.width / 2) + std::abs(y - all.y - all.height / 2);
      if (const std::pair score(levels_.at(x, y), -distance); score > best) {
        best = score;
        focus = {x, y};
      }
    }
  }
  return focus;
}

Image DifferenceMarks::picture(const Rect& window, int32_t step) const {
  Image picture(size_at_step(window.size(), step));
  for (int32_t y = 0; y < window.height; ++y) {
    for (int32_t x = 0; x < window.width; ++x) {
      Pixel& level = picture.at(x / step, y / step);
      level = std::max(level, levels_.at(window.x + x, window.y + y));
    }
  }
  std::ranges::transform(picture.pixels(), picture.pixels().begin(), colour_of);
  return picture;
}

}  // namespace baker
