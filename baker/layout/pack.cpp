// Fills a page in shelves, tallest items first, and then fills each gap that leaves in the same
// way. Padding is added to the right and bottom of every item, and of the page.
#include "layout/pack.hpp"

#include <algorithm>
#include <bit>
#include <climits>
#include <cmath>
#include <optional>
#include <tuple>

namespace baker {
namespace {

struct Item {
  Size size;
  uint32_t id;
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

  /// Counts the items that are taken too.
  int32_t widest() const {
    return std::ranges::max(items_, {}, [](const Item& item) { return item.size.width; })
        .size.width;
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

Pool pool_of(std::span<const uint32_t> ids, std::span<const Size> sizes, int32_t padding) {
  std::vector<Item> items;
  items.reserve(ids.size());
  for (const uint32_t id : ids) {
    items.push_back({{sizes[id].width + padding, sizes[id].height + padding}, id});
  }
  std::ranges::sort(items, [](const Item& a, const Item& b) {
    return std::tie(b.size.height, b.size.width, a.id) <
           std::tie(a.size.height, a.size.width, b.id);
  });
  return Pool(std::move(items));
}

int32_t page_side(int32_t used, bool power_of_two) {
  return power_of_two ? static_cast<int32_t>(std::bit_ceil(static_cast<uint32_t>(used))) : used;
}

/// What a page's side has beyond the padded items along it. It may be negative.
int32_t border(const PageRules& rules) { return 2 * rules.margin - rules.padding; }

int32_t padded_room(const PageRules& rules) { return rules.room() + rules.padding; }

struct Filling {
  std::vector<Spot> spots;
  size_t page_area = 0;
};

Filling fill_page(Pool& pool, int32_t width, const PageRules& rules) {
  std::vector<Spot> spots;
  Size used;
  std::vector<Rect> gaps{{0, 0, width, padded_room(rules)}};
  while (!gaps.empty()) {
    const Rect gap = gaps.back();
    gaps.pop_back();
    const std::optional<Item> item = gap.empty() ? std::nullopt : pool.take_tallest(gap.size());
    if (!item) continue;
    const auto [w, h] = item->size;
    spots.push_back({item->id, gap.x + rules.margin, gap.y + rules.margin});
    used = {std::max(used.width, gap.x + w), std::max(used.height, gap.y + h)};

    // The corner beyond the item joins whichever gap it makes larger. The other is filled first.
    const Rect below{gap.x, gap.y + h, gap.width, gap.height - h};
    const Rect beside{gap.x + w, gap.y, gap.width - w, gap.height};
    if (gap.width == width || below.size().area() > beside.size().area()) {
      gaps.insert(gaps.end(), {below, {beside.x, beside.y, beside.width, h}});
    } else {
      gaps.insert(gaps.end(), {beside, {below.x, below.y, w, below.height}});
    }
  }
  const Size size{used.width + border(rules), used.height + border(rules)};
  return {std::move(spots), page_size_for(size, rules.power_of_two).area()};
}

/// The full width, and widths around that of a square.
std::vector<int32_t> widths_to_try(const Pool& pool, size_t tries, const PageRules& rules) {
  const int32_t most = padded_room(rules);
  const int32_t least =
      std::max(pool.widest(), static_cast<int32_t>(pool.area() / static_cast<uint64_t>(most)));
  std::vector<int32_t> widths;
  for (size_t i = 0; i <= tries; ++i) {
    const double stretch = 0.7 + 0.8 * static_cast<double>(i) / static_cast<double>(tries);
    const auto width = static_cast<int32_t>(std::sqrt(static_cast<double>(pool.area())) * stretch);
    const int32_t side = page_side(std::max(width, least) + border(rules), rules.power_of_two);
    widths.push_back(std::min(side - border(rules), most));
  }
  widths.push_back(most);
  widths.erase(std::unique(widths.begin(), widths.end()), widths.end());
  return widths;
}

}  // namespace

Size page_size_for(Size used, bool power_of_two) {
  return {page_side(used.width, power_of_two), page_side(used.height, power_of_two)};
}

uint64_t Packer::area_of(uint32_t item) const {
  return Size{sizes_[item].width + rules_.padding, sizes_[item].height + rules_.padding}.area();
}

uint64_t Packer::capacity() const { return Size{padded_room(rules_), padded_room(rules_)}.area(); }

bool Packer::fits(std::span<const uint32_t> items) const {
  Pool pool = pool_of(items, sizes_, rules_.padding);
  fill_page(pool, padded_room(rules_), rules_);
  return pool.empty();
}

std::vector<Spot> Packer::smallest_page(std::span<const uint32_t> items) const {
  const Pool pool = pool_of(items, sizes_, rules_.padding);
  if (pool.area() > capacity()) return {};
  // Few items leave more to luck, so they get more tries.
  const size_t tries = std::clamp<size_t>(60000 / sizes_.size(), 4, 100);
  std::optional<Filling> best;
  for (const int32_t width : widths_to_try(pool, tries, rules_)) {
    Pool trial = pool;
    Filling filling = fill_page(trial, width, rules_);
    if (trial.empty() && (!best || filling.page_area < best->page_area)) best = std::move(filling);
  }
  return best ? std::move(best->spots) : std::vector<Spot>();
}

std::vector<Items> Packer::split(const Items& items) const {
  std::vector<Items> parts;
  for (Pool pool = pool_of(items, sizes_, rules_.padding); !pool.empty();) {
    Items& part = parts.emplace_back();
    for (const Spot& spot : fill_page(pool, padded_room(rules_), rules_).spots) {
      part.push_back(spot.item);
    }
  }
  if (parts.size() > 1 && !smallest_page(items).empty()) return {items};
  return parts;
}

}  // namespace baker
