#include "diff/compare_pages.hpp"

#include <algorithm>
#include <cstring>

#include "diff/compare_rects.hpp"

namespace baker {
namespace {

bool is_same_block(const atlasbin::Block& a, const atlasbin::Block& b) {
  return a.level == b.level && a.width == b.width && a.first_row == b.first_row &&
         a.rows == b.rows && a.transform == b.transform && a.stored.size() == b.stored.size() &&
         std::memcmp(a.stored.data(), b.stored.data(), a.stored.size()) == 0;
}

/// Within some bands of one level, the rows in which two pages differ, and their pixels.
class ChangedRows {
 public:
  ChangedRows(const Sides& sides, const atlasbin::Page& before, const atlasbin::Page& after,
              std::span<const Rect> bands, int32_t level = 0)
      : rule_(page_rule(sides, before, after)) {
    if (bands.empty()) return;
    before_ = sides.before.decode_page(before, bands, level);
    after_ = sides.after.decode_page(after, bands, level);
    width_ = bands.front().width;
    for (const Rect& band : bands) {
      for (int32_t y = band.y; y < band.bottom(); ++y) {
        if (!std::equal(&before_.at(0, y), &before_.at(width_, y), &after_.at(0, y))) {
          rows_.push_back(y);
        }
      }
    }
  }

  bool empty() const { return rows_.empty(); }

  std::vector<PixelChange> inside(std::span<const Rect> rects) const {
    std::vector<Rect> narrowed(rects.size());
    std::ranges::transform(rects, narrowed.begin(), [&](const Rect& rect) {
      const auto first = std::ranges::lower_bound(rows_, rect.y);
      const auto last = std::ranges::lower_bound(rows_, rect.bottom());
      return first == last ? Rect() : Rect{rect.x, *first, rect.width, last[-1] + 1 - *first};
    });
    return compare_rects({before_, after_, 0, 0, rule_}, narrowed);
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

  PixelChange everywhere() const {
    return inside(std::array{Rect{0, 0, width_, after_.height()}}).front();
  }

 private:
  PixelRule rule_;
  Image before_, after_;
  int32_t width_ = 0;
  std::vector<int32_t> rows_;
};

PixelChange compare_mips(const Sides& sides, const atlasbin::Page& before,
                         const atlasbin::Page& after) {
  PixelChange change;
  for (int32_t level = 1; level < std::min(before.levels, after.levels); ++level) {
    const auto [width, height] = after.level_size(level);
    change.area += Size{width, height}.area();
    const std::vector<Rect> bands = suspect_bands(sides, before, after, level);
    change.add(ChangedRows(sides, before, after, bands, level).everywhere());
  }
  return change;
}

}  // namespace

std::vector<Rect> suspect_bands(const Sides& sides, const atlasbin::Page& before,
                                const atlasbin::Page& after, int32_t level) {
  const auto [width, height] = after.level_size(level);
  std::vector<Rect> bands;
  for (uint32_t number = 0; number < before.block_count; ++number) {
    const atlasbin::Block block = *sides.before->block(before.id, number);
    const auto other = sides.after->block(after.id, number);
    if (block.level != level) continue;
    if (before.format == after.format && other && is_same_block(block, *other)) continue;
    const Rect band{0, block.first_row, std::min(block.width, width),
                    std::min(block.rows, height - block.first_row)};
    if (!band.empty()) bands.push_back(band);
  }
  return bands;
}

PageDifference compare_pages(const Sides& sides, const atlasbin::Page& before,
                             const atlasbin::Page& after, const PageSprites& sprites) {
  const std::vector<Rect> suspects = suspect_bands(sides, before, after);
  const bool compares_outside =
      !sides.ignore_layout && !(sides.before.is_packed(before) && sides.after.is_packed(after));
  std::vector<Rect> needed = suspects;
  std::erase_if(needed, [&](const Rect& band) {
    const auto touches = [&](const Rect& rect) { return !intersection(rect, band).empty(); };
    return !compares_outside && std::ranges::none_of(sprites.staying, touches);
  });
  const ChangedRows rows(sides, before, after, needed);
  PageDifference difference{rows.inside(sprites.staying), {}, {}};
  if (compares_outside && !rows.empty()) difference.outside = rows.outside(sprites);

  // Mips follow the full level, so they are news only where that is the same.
  const auto differs = [&](const Rect& band) {
    return ChangedRows(sides, before, after, {&band, 1}).everywhere().count() != 0;
  };
  if (!sides.ignore_layout && std::min(before.levels, after.levels) > 1 &&
      before.level_size(0) == after.level_size(0) && std::ranges::none_of(suspects, differs)) {
    difference.mips = compare_mips(sides, before, after);
  }
  return difference;
}

}  // namespace baker
