#include "layout/cell_pool.hpp"

#include <algorithm>
#include <bit>

namespace baker {
namespace {

constexpr int32_t taken = INT32_MAX;

}  // namespace

CellPool::CellPool(std::vector<PaddedCell> cells)
    : cells_(std::move(cells)),
      leaves_(std::bit_ceil(cells_.size())),
      narrowest_(2 * leaves_, taken) {
  // A shelf of cells with like rims above and below needs no spare row.
  std::ranges::sort(cells_, {}, [](const PaddedCell& cell) {
    return std::tuple(-cell.size.height, cell.rim.bottom, cell.rim.top, -cell.size.width,
                      cell.rim.left, cell.rim.right, cell.id);
  });
  for (size_t i = 0; i < cells_.size(); ++i) {
    narrowest_[leaves_ + i] = cells_[i].size.width;
    area_ += cells_[i].size.area();
  }
  for (size_t node = leaves_ - 1; node > 0; --node) update(node);
}

int32_t CellPool::widest() const {
  int32_t widest = 0;
  for (const PaddedCell& cell : cells_) {
    widest = std::max(widest, cell.rim.grow({0, 0, cell.size.width, 0}, 1, 0).width);
  }
  return widest;
}

const PaddedCell* CellPool::tallest_within(Size gap) const {
  const auto low_enough = std::ranges::partition_point(
      cells_, [&](const PaddedCell& cell) { return cell.size.height > gap.height; });
  if (low_enough == cells_.end()) return nullptr;
  size_t node = leaves_ + static_cast<size_t>(low_enough - cells_.begin());
  for (; narrowest_[node] > gap.width; ++node) {
    node >>= std::countr_one(node);  // Up to the nearest node that has a sibling on its right.
    if (node == 0) return nullptr;
  }
  while (node < leaves_) node = 2 * node + (narrowest_[2 * node] > gap.width ? 1 : 0);
  return &cells_[node - leaves_];
}

void CellPool::take(const PaddedCell& cell) {
  area_ -= cell.size.area();
  size_t node = leaves_ + static_cast<size_t>(&cell - cells_.data());
  narrowest_[node] = taken;
  for (node /= 2; node > 0; node /= 2) update(node);
}

void CellPool::update(size_t node) {
  narrowest_[node] = std::min(narrowest_[2 * node], narrowest_[2 * node + 1]);
}

}  // namespace baker
