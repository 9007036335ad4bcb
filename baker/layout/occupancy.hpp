#pragma once

#include <optional>

#include "layout/pack.hpp"

namespace baker {

/// A cell at a place, as its neighbours see it.
struct Footprint {
  Rect core;  ///< Without the rim, which lies in the padding.
  Rim rim;

  static Footprint of(const Cell& cell, int32_t x, int32_t y) {
    return {cell.core_at(x, y), cell.rim};
  }
  Rect whole() const { return rim.grow(core, 1, 0); }
  bool lies_within(Size page) const {
    return intersection(whole(), {0, 0, page.width, page.height}) == whole();
  }
};

/// The cells on one page. It tells whether another would keep the distances that the Packer does.
class Occupancy {
 public:
  Occupancy(Size page, int32_t padding);

  /// The core of a cell that is too near, if any is. `cell` must touch the page.
  std::optional<Rect> obstacle_to(const Footprint& cell) const;
  void add(const Footprint& cell);

 private:
  bool are_apart(const Footprint& a, const Footprint& b) const;
  /// The columns and rows of the squares that `area` touches.
  Rect squares_of(const Rect& area) const;
  size_t square_at(int32_t column, int32_t row) const {
    return Size{columns_, row}.area() + static_cast<size_t>(column);
  }

  Size page_;
  int32_t padding_;
  int32_t columns_;
  std::vector<Footprint> cells_;
  std::vector<std::vector<uint32_t>> squares_;  ///< The cells in each square of a grid.
};

}  // namespace baker
