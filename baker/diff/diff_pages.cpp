#include "diff/diff_pages.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>

#include "diff/gutters.hpp"

namespace baker {
namespace {

bool is_same_block(const atlasbin::Block& a, const atlasbin::Block& b) {
  return a.first_row == b.first_row && a.rows == b.rows && a.transform == b.transform &&
         a.stored.size() == b.stored.size() &&
         std::memcmp(a.stored.data(), b.stored.data(), a.stored.size()) == 0;
}

std::vector<Rect> suspect_bands(const Sides& sides, const atlasbin::Page& before,
                                const atlasbin::Page& after) {
  std::vector<Rect> bands;
  for (uint32_t number = 0; number < before.block_count; ++number) {
    const atlasbin::Block block = *sides.before->block(before.id, number);
    const auto other = sides.after->block(after.id, number);
    if (before.width == after.width && other && is_same_block(block, *other)) continue;
    const Rect band{0, block.first_row, std::min(before.width, after.width),
                    std::min(block.rows, after.height - block.first_row)};
    if (!band.empty()) bands.push_back(band);
  }
  return bands;
}

/// The rows in which two pages differ, and their pixels.
class ChangedRows {
 public:
  ChangedRows(const Sides& sides, const atlasbin::Page& before, const atlasbin::Page& after,
              std::span<const Rect> bands)
      : before_(sides.before.decode_page(before, bands)),
        after_(sides.after.decode_page(after, bands)),
        width_(bands.front().width),
        rule_{sides.tolerance, sides.ignore_layout} {
    for (const Rect& band : bands) {
      for (int32_t y = band.y; y < band.bottom(); ++y) {
        if (!std::equal(&before_.at(0, y), &before_.at(width_, y), &after_.at(0, y))) {
          rows_.push_back(y);
        }
      }
    }
  }

  std::vector<PixelChange> inside(std::span<const Rect> rects) const {
    std::vector<size_t> order(rects.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](size_t i) { return rects[i]; });
    std::vector<PixelChange> changes(rects.size());
    for (size_t i = 0; i < order.size(); ++i) {
      const bool repeats = i != 0 && rects[order[i]] == rects[order[i - 1]];
      changes[order[i]] = repeats ? changes[order[i - 1]] : inside(rects[order[i]]);
    }
    return changes;
  }

  PixelChange outside(const PageSprites& sprites) const {
    PixelChange change{after_.size().area()};
    OutsideSprites outside(sprites.before, sprites.after);
    for (const int32_t y : rows_) {
      for (int32_t x = 0; x < width_; ++x) {
        const Pixel was = before_.at(x, y);
        const Pixel is = after_.at(x, y);
        if (was != is && outside.has(x, y, was, is)) change.add({&was, 1}, {&is, 1}, rule_);
      }
    }
    return change;
  }

 private:
  PixelChange inside(const Rect& rect) const {
    PixelChange change;
    const auto width = static_cast<size_t>(rect.width);
    for (auto y = std::ranges::lower_bound(rows_, rect.y); y != rows_.end() && *y < rect.bottom();
         ++y) {
      change.add({&before_.at(rect.x, *y), width}, {&after_.at(rect.x, *y), width}, rule_);
    }
    return change;
  }

  Image before_, after_;
  int32_t width_;
  PixelRule rule_;
  std::vector<int32_t> rows_;
};

}  // namespace

PageDifference compare_pages(const Sides& sides, const atlasbin::Page& before,
                             const atlasbin::Page& after, const PageSprites& sprites) {
  PageDifference difference{std::vector<PixelChange>(sprites.staying.size()), {}};
  const std::vector<Rect> bands = suspect_bands(sides, before, after);
  if (bands.empty()) return difference;

  // Gutters follow their sprites, so they are news only on a page where no sprite is.
  const auto only_gutters = [&] {
    return have_only_gutters({sides.before.decode_page(before), sprites.before},
                             {sides.after.decode_page(after), sprites.after});
  };
  const bool rearranged =
      sprites.staying.size() != std::max(sprites.before.size(), sprites.after.size());
  const bool outside_counts = !sides.ignore_layout && !(rearranged && only_gutters());
  {
    const ChangedRows rows(sides, before, after, bands);
    difference.inside = rows.inside(sprites.staying);
    if (outside_counts) difference.outside = rows.outside(sprites);
  }
  const bool redrawn = std::ranges::any_of(difference.inside, &PixelChange::count);
  if (!rearranged && redrawn && difference.outside.count() != 0 && only_gutters()) {
    difference.outside = {};
  }
  return difference;
}

}  // namespace baker
