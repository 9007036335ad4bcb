#include "diff/compare_rects.hpp"

#include "format.hpp"
#include "read/row_sweep.hpp"

namespace baker {
namespace {

std::span<const Pixel> run_in(const Image& image, int32_t x, int32_t y, int32_t length) {
  static const std::vector<Pixel> transparent(atlasbin::format::max_side);
  return {image.width() != 0 ? &image.at(x, y) : transparent.data(), static_cast<size_t>(length)};
}

/// Row `y` of the rect, before and after.
auto runs_in(const Overlay& images, const Rect& rect, int32_t y) {
  return std::pair(run_in(images.before, rect.x, y, rect.width),
                   run_in(images.after, rect.x + images.across, y + images.down, rect.width));
}

/// The changes to a column of pixels, down to the row that the sweep has reached.
class Column {
 public:
  void add(int32_t y, int32_t difference, bool is_seen) {
    if (!is_seen) {
      ++hidden_;
      return;
    }
    ++visible_;
    squares_ += static_cast<uint32_t>(difference * difference);
    while (!peaks_.empty() && peaks_.back().difference <= difference) peaks_.pop_back();
    peaks_.push_back({y, difference});
  }

  /// At a rect's top. The sums wrap round, and come right when add_to() follows at its bottom.
  void subtract_from(PixelChange& change) const {
    change.visible -= visible_;
    change.hidden -= hidden_;
    change.squares -= squares_;
  }

  /// Its sums, and its largest difference from row `top` on.
  void add_to(PixelChange& change, int32_t top) const {
    change.add({0, visible_, hidden_, squares_, 0});
    if (peaks_.empty() || peaks_.front().difference <= change.largest) return;
    const auto peak = std::ranges::lower_bound(peaks_, top, {}, &Peak::y);
    if (peak != peaks_.end()) change.largest = std::max(change.largest, peak->difference);
  }

 private:
  struct Peak {
    int32_t y, difference;
  };

  uint32_t visible_ = 0, hidden_ = 0, squares_ = 0;
  /// A maximum cannot be subtracted as a sum can. So this has each difference that is larger than
  /// all below it, and the largest from any row on is the first of them at or after that row.
  std::vector<Peak> peaks_;
};

void compare_by_sweep(const Overlay& images, std::span<const Rect> rects, const Rect& bounds,
                      std::span<PixelChange> changes) {
  std::vector<Column> columns(static_cast<size_t>(bounds.width));
  const auto under = [&](const Rect& rect) {
    return std::span(columns).subspan(static_cast<size_t>(rect.x - bounds.x),
                                      static_cast<size_t>(rect.width));
  };
  sweep_rows(
      rects,
      [&](size_t i) {
        for (const Column& column : under(rects[i])) column.subtract_from(changes[i]);
      },
      [&](int32_t y) {
        const auto [before, after] = runs_in(images, bounds, y);
        if (std::ranges::equal(before, after)) return;
        for (size_t x = 0; x < before.size(); ++x) {
          if (before[x] == after[x]) continue;
          const int32_t difference = images.rule.difference(before[x], after[x]);
          if (difference != 0) {
            columns[x].add(y, difference, images.rule.shows(before[x] | after[x]));
          }
        }
      },
      [&](size_t i) {
        for (const Column& column : under(rects[i])) column.add_to(changes[i], rects[i].y);
      });
}

}  // namespace

std::vector<PixelChange> compare_rects(const Overlay& images, std::span<const Rect> rects) {
  std::vector<PixelChange> changes(rects.size());
  const Rect bounds = bounds_around(rects);
  uint64_t summed_area = 0;
  for (const Rect& rect : rects) summed_area += rect.empty() ? 0 : rect.size().area();
  if (summed_area > bounds.size().area()) {
    compare_by_sweep(images, rects, bounds, changes);
    return changes;
  }
  for (size_t i = 0; i < rects.size(); ++i) {
    for (int32_t y = rects[i].y; !rects[i].empty() && y < rects[i].bottom(); ++y) {
      const auto [before, after] = runs_in(images, rects[i], y);
      changes[i].add(before, after, images.rule);
    }
  }
  return changes;
}

}  // namespace baker
