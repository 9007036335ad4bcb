#pragma once

#include <optional>
#include <vector>

#include "layout/cell.hpp"

namespace baker {

/// The room that a cell takes in a row or column of others: without its rim, which lies in the
/// padding, and with the padding to its right and below.
struct PaddedCell {
  Size size;
  Rim rim;
  uint32_t id = 0;
};

/// The cells still to place. Finds the tallest that fits a gap in logarithmic time.
class CellPool {
 public:
  explicit CellPool(std::vector<PaddedCell> cells);

  uint64_t area() const { return area_; }
  bool empty() const { return area_ == 0; }
  /// With its rim. Counts the cells that are taken too.
  int32_t widest() const;

  /// Null if none fits.
  const PaddedCell* tallest_within(Size gap) const;
  void take(const PaddedCell& cell);

 private:
  void update(size_t node);

  std::vector<PaddedCell> cells_;  ///< Tallest first.
  size_t leaves_;
  std::vector<int32_t> narrowest_;  ///< A binary tree of the least width below each node.
  uint64_t area_ = 0;
};

}  // namespace baker
