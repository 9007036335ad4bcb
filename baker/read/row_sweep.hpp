// Sums over many rects of one image, in a time that does not follow their summed area.
//
// The rows go by once, from the top, into a running total for each column. A rect's own sum is then
// its columns' totals below its last row, less what they were above its first. So a rect costs its
// width, however tall it is and however many others overlap it.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "model/geometry.hpp"

namespace baker {

/// Around all the rects that are not empty.
inline Rect bounds_around(std::span<const Rect> rects) {
  Rect all;
  for (const Rect& rect : rects) all = enclosing(all, rect);
  return all;
}

/// Calls `add_row(y)` for each row that a rect holds, `open(position)` before a rect's first row,
/// and `close(position)` after its last. Empty rects are passed over.
void sweep_rows(std::span<const Rect> rects, auto open, auto add_row, auto close) {
  std::vector<std::pair<int32_t, size_t>> edges;
  for (size_t position = 0; position < rects.size(); ++position) {
    if (rects[position].empty()) continue;
    edges.emplace_back(rects[position].y, position);
    edges.emplace_back(rects[position].bottom(), position);
  }
  std::ranges::sort(edges);
  int32_t row = 0;
  size_t open_rects = 0;
  for (const auto& [y, position] : edges) {
    for (; open_rects != 0 && row < y; ++row) add_row(row);
    row = y;
    if (y == rects[position].y) {
      open(position);
      ++open_rects;
    } else {
      close(position);
      --open_rects;
    }
  }
}

}  // namespace baker
