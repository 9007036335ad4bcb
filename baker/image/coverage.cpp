#include "image/coverage.hpp"

#include <algorithm>

namespace baker {

Coverage::Coverage(std::span<const Rect> rects) {
  for (const Rect& rect : rects) {
    if (rect.empty()) continue;
    edges_.push_back({rect.y, rect.x, rect.right(), 1});
    edges_.push_back({rect.bottom(), rect.x, rect.right(), -1});
    columns_.push_back(rect.x);
    columns_.push_back(rect.right());
  }
  std::ranges::sort(edges_, std::greater(), &Edge::y);
  std::ranges::sort(columns_);
  columns_.erase(std::unique(columns_.begin(), columns_.end()), columns_.end());
  steps_.resize(columns_.size() + 1);
  changes_.resize(steps_.size());
}

size_t Coverage::columns_up_to(int32_t x) const {
  return static_cast<size_t>(std::ranges::upper_bound(columns_, x) - columns_.begin());
}

void Coverage::look_up(int32_t x, int32_t y) {
  const auto change_at = [&](int32_t column, int32_t change) {
    const size_t position = columns_up_to(column);
    steps_[position] += change;
    for (size_t i = position; i < changes_.size(); i += i & (~i + 1)) {
      changes_[i] += change;
    }
  };
  for (; !edges_.empty() && edges_.back().y <= y; edges_.pop_back()) {
    change_at(edges_.back().left, edges_.back().change);
    change_at(edges_.back().right, -edges_.back().change);
  }
  next_edge_y_ = edges_.empty() ? INT32_MAX : edges_.back().y;

  pass(columns_up_to(x));
  known_count_ = 0;
  for (size_t i = passed_; i != 0; i &= i - 1) known_count_ += changes_[i];
}

}  // namespace baker
