#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "model/geometry.hpp"

namespace baker {

/// Counts the rects that hold a pixel, in a time that does not grow with how much they overlap.
/// It sweeps down the image, so `y` must never decrease from one call to the next. For the current
/// row it keeps how the count changes at each side of a rect, and sums the changes up to `x`.
class Coverage {
 public:
  explicit Coverage(std::span<const Rect> rects);

  int32_t count(int32_t x, int32_t y) {
    if (y < next_edge_y_ && x == known_to_) {
      known_count_ += steps_[passed_ + 1];  // Going along a row needs no search.
      pass(passed_ + 1);
    } else if (y >= next_edge_y_ || x < known_from_ || x >= known_to_) {
      look_up(x, y);
    }
    return known_count_;
  }

  /// Whether `test(y, from, to)` holds for any stretch of a row that no rect covers.
  template <class Test>
  bool any_gap(Size image, Test test) {
    for (int32_t y = 0; y < image.height; ++y) {
      for (int32_t x = 0; x < image.width; x = known_to_) {
        if (count(x, y) == 0 && test(y, x, std::min(known_to_, image.width))) return true;
      }
    }
    return false;
  }

  /// Calls `visit(y, from, to)` for each such stretch.
  template <class Visit>
  void for_each_gap(Size image, Visit visit) {
    any_gap(image, [&](int32_t y, int32_t from, int32_t to) {
      visit(y, from, to);
      return false;
    });
  }

 private:
  /// A rect's top or bottom side.
  struct Edge {
    int32_t y, left, right, change;
  };

  void look_up(int32_t x, int32_t y);
  size_t columns_up_to(int32_t x) const;

  /// Moves to the stretch of the row that follows the first so many of `columns_`.
  void pass(size_t columns) {
    passed_ = columns;
    known_from_ = columns == 0 ? INT32_MIN : columns_[columns - 1];
    known_to_ = columns == columns_.size() ? INT32_MAX : columns_[columns];
  }

  std::vector<Edge> edges_;       ///< Those still ahead, the nearest last.
  std::vector<int32_t> columns_;  ///< Every x at which a rect starts or ends.
  std::vector<int32_t> steps_;    ///< The count's change at each column, from position 1.
  std::vector<int32_t> changes_;  ///< The same, as a Fenwick tree, which sums any start.
  size_t passed_ = 0;
  int32_t next_edge_y_ = 0;
  /// The stretch of the row that was asked about last, and the count all along it.
  int32_t known_from_ = 0, known_to_ = 0, known_count_ = 0;
};

}  // namespace baker
