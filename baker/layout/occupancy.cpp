#include "layout/occupancy.hpp"

namespace baker {
namespace {

constexpr int32_t square_side = 64;

}  // namespace

Occupancy::Occupancy(Size page, int32_t padding)
    : page_(page),
      padding_(padding),
      columns_(page.width / square_side + 1),
      squares_(Size{columns_, page.height / square_side + 1}.area()) {}

std::optional<Rect> Occupancy::obstacle_to(const Footprint& cell) const {
  const Rect around = squares_of(Rim().grow(cell.core, 0, padding_ + 1));
  for (int32_t row = around.y; row < around.bottom(); ++row) {
    for (int32_t column = around.x; column < around.right(); ++column) {
      for (const uint32_t other : squares_[square_at(column, row)]) {
        if (!are_apart(cell, cells_[other])) return cells_[other].core;
      }
    }
  }
  return std::nullopt;
}

void Occupancy::add(const Footprint& cell) {
  const Rect covered = squares_of(cell.core);
  for (int32_t row = covered.y; row < covered.bottom(); ++row) {
    for (int32_t column = covered.x; column < covered.right(); ++column) {
      squares_[square_at(column, row)].push_back(static_cast<uint32_t>(cells_.size()));
    }
  }
  cells_.push_back(cell);
}

bool Occupancy::are_apart(const Footprint& a, const Footprint& b) const {
  // A rim must not meet a gutter: see the top of pack.cpp.
  const auto gap = [&](bool rim, bool facing_rim) {
    return padding_ == 2 && rim != facing_rim ? 3 : padding_;
  };
  const auto comes_before = [&](const Footprint& first, const Footprint& second) {
    return first.core.right() + gap(first.rim.right, second.rim.left) <= second.core.x ||
           first.core.bottom() + gap(first.rim.bottom, second.rim.top) <= second.core.y;
  };
  return comes_before(a, b) || comes_before(b, a);
}

Rect Occupancy::squares_of(const Rect& area) const {
  const Rect inside = intersection(area, {0, 0, page_.width, page_.height});
  const int32_t column = inside.x / square_side;
  const int32_t row = inside.y / square_side;
  return {column, row, (inside.right() - 1) / square_side - column + 1,
          (inside.bottom() - 1) / square_side - row + 1};
}

}  // namespace baker
