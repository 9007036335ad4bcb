// Fills a page in shelves, tallest items first, and then fills each gap that leaves in the same
// way. Padding is added to the right and bottom of every item, and of the page.
#include "layout/pack.hpp"

#include <algorithm>
#include <bit>
#include <climits>
#include <cmath>
#include <optional>

namespace baker {
namespace {

struct Item {
  Size size;
  size_t position;
};

/// The items still to place. Finds the tallest that fits a gap in logarithmic time.
class Pool {
 public:
  /// `items` must be ordered tallest first.
  explicit Pool(std::vector<Item> items)
      : items_(std::move(items)),
        leaves_(std::bit_ceil(items_.size())),
        narrowest_(2 * leaves_, taken) {
    for (size_t i = 0; i < items_.size(); ++i) {
      narrowest_[leaves_ + i] = items_[i].size.width;
      area_ += items_[i].size.area();
    }
    for (size_t node = leaves_ - 1; node > 0; --node) update(node);
  }

  uint64_t area() const { return area_; }
  bool empty() const { return area_ == 0; }

  std::vector<Item> remaining() const {
    std::vector<Item> items;
    for (size_t i = 0; i < items_.size(); ++i) {
      if (narrowest_[leaves_ + i] != taken) items.push_back(items_[i]);
    }
    return items;
  }

  std::optional<Item> take_tallest(Size gap) {
    const auto low_enough = std::ranges::partition_point(
        items_, [&](const Item& item) { return item.size.height > gap.height; });
    if (low_enough == items_.end()) return std::nullopt;

    size_t node = leaves_ + static_cast<size_t>(low_enough - items_.begin());
    for (; narrowest_[node] > gap.width; ++node) {
      node >>= std::countr_one(node);  // Up to the nearest node that has a sibling on its right.
      if (node == 0) return std::nullopt;
    }
    while (node < leaves_) node = 2 * node + (narrowest_[2 * node] > gap.width ? 1 : 0);

    const Item& item = items_[node - leaves_];
    area_ -= item.size.area();
    narrowest_[node] = taken;
    for (node /= 2; node > 0; node /= 2) update(node);
    return item;
  }

 private:
  static constexpr int32_t taken = INT32_MAX;

  void update(size_t node) {
    narrowest_[node] = std::min(narrowest_[2 * node], narrowest_[2 * node + 1]);
  }

  std::vector<Item> items_;
  size_t leaves_;
  std::vector<int32_t> narrowest_;  ///< A binary tree of the least width below each node.
  uint64_t area_ = 0;
};

int32_t page_side(int32_t used, const PackOptions& options) {
  const auto side = static_cast<uint32_t>(used - options.padding);
  return static_cast<int32_t>(options.power_of_two ? std::bit_ceil(side) : side);
}

PackedPage fill_page(Pool& pool, int32_t width, const PackOptions& options) {
  PackedPage page;
  std::vector<Rect> gaps{{0, 0, width, options.max_size + options.padding}};
  while (!gaps.empty()) {
    const Rect gap = gaps.back();
    gaps.pop_back();
    const std::optional<Item> item = pool.take_tallest(gap.size());
    if (!item) continue;
    const auto [w, h] = item->size;
    page.spots.push_back({item->position, gap.x, gap.y});
    page.size = {std::max(page.size.width, page_side(gap.x + w, options)),
                 std::max(page.size.height, page_side(gap.y + h, options))};

    // The corner beyond the item joins whichever gap it makes larger. The other is filled first.
    const Rect below{gap.x, gap.y + h, gap.width, gap.height - h};
    const Rect beside{gap.x + w, gap.y, gap.width - w, gap.height};
    if (gap.width == width || below.size().area() > beside.size().area()) {
      gaps.insert(gaps.end(), {below, {beside.x, beside.y, beside.width, h}});
    } else {
      gaps.insert(gaps.end(), {beside, {below.x, below.y, w, below.height}});
    }
  }
  return page;
}

/// Widths around that of a square. Few items leave more to luck, so they get more tries.
std::vector<int32_t> widths_to_try(const std::vector<Item>& items, uint64_t area,
                                   const PackOptions& options) {
  const int32_t widest =
      std::ranges::max(items, {}, [](const Item& item) { return item.size.width; }).size.width;
  const size_t tries = std::clamp<size_t>(60000 / items.size(), 4, 100);
  std::vector<int32_t> widths;
  for (size_t i = 0; i <= tries; ++i) {
    const double stretch = 0.7 + 0.8 * static_cast<double>(i) / static_cast<double>(tries);
    const auto width = static_cast<int32_t>(std::sqrt(static_cast<double>(area)) * stretch);
    widths.push_back(
        page_side(std::clamp(width, widest, options.max_size + options.padding), options) +
        options.padding);
  }
  widths.push_back(options.max_size + options.padding);
  widths.erase(std::unique(widths.begin(), widths.end()), widths.end());
  return widths;
}

/// The smallest page found that holds all the rest, if any does.
std::optional<PackedPage> last_page(const Pool& pool, const PackOptions& options) {
  const int32_t side = options.max_size + options.padding;
  if (pool.area() > Size{side, side}.area()) return std::nullopt;

  const std::vector<Item> items = pool.remaining();
  std::optional<PackedPage> best;
  for (const int32_t width : widths_to_try(items, pool.area(), options)) {
    Pool trial(items);
    PackedPage page = fill_page(trial, width, options);
    if (trial.empty() && (!best || page.size.area() < best->size.area())) best = std::move(page);
  }
  return best;
}

}  // namespace

std::vector<PackedPage> pack(std::span<const Size> sizes, const PackOptions& options) {
  std::vector<Item> items;
  items.reserve(sizes.size());
  for (const Size size : sizes) {
    items.push_back({{size.width + options.padding, size.height + options.padding}, items.size()});
  }
  std::ranges::stable_sort(items, std::greater(), [](const Item& item) {
    return std::pair(item.size.height, item.size.width);
  });

  std::vector<PackedPage> pages;
  for (Pool pool(std::move(items)); !pool.empty();) {
    if (std::optional<PackedPage> last = last_page(pool, options)) {
      pages.push_back(std::move(*last));
      break;
    }
    pages.push_back(fill_page(pool, options.max_size + options.padding, options));
  }
  return pages;
}

}  // namespace baker
