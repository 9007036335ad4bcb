// Fills a page in shelves, tallest cells first, and then fills each gap that leaves in the same
// way. Padding is added to the right and bottom of every cell, and of the page.
//
// Two pixels of padding hold two gutters, or two rims. But a filter reads one pixel past a rim,
// where it must not find a visible gutter, so a cell moves one pixel further on where the two meet:
//
//     AAAAa bBBBB      AAAA. .BBBB      AAAA. _ bBBBB      a, b gutter   . rim   _ spare
#include "layout/pack.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "layout/cell_pool.hpp"

namespace baker {
namespace {

PaddedCell padded_cell(const Cell& cell, uint32_t id, const PageRules& rules) {
  const Size size =
      cell.needs_own_page ? Size{rules.max_size, rules.max_size} : cell.core_at(0, 0).size();
  return {{size.width + rules.padding, size.height + rules.padding}, cell.rim, id};
}

CellPool pool_of(std::span<const uint32_t> ids, std::span<const Cell> cells,
                 const PageRules& rules) {
  std::vector<PaddedCell> padded;
  padded.reserve(ids.size());
  for (const uint32_t id : ids) padded.push_back(padded_cell(cells[id], id, rules));
  return CellPool(std::move(padded));
}

int32_t page_side(int32_t used, bool power_of_two) {
  return power_of_two ? power_of_two_for(used) : used;
}

int32_t padded_side(const PageRules& rules) { return rules.max_size + rules.padding; }

/// The least x or y at which a cell may start, for a side without a rim and for one with. They
/// differ by the spare pixel, or at the page's edge by the rim itself.
struct Start {
  int32_t plain = 0, rimmed = 0;

  int32_t of(bool has_rim) const { return has_rim ? rimmed : plain; }
  int32_t least() const { return std::min(plain, rimmed); }
  /// Moves on, so as to start no earlier than `other`.
  void keep_behind(Start other) {
    *this = {std::max(plain, other.plain), std::max(rimmed, other.rimmed)};
  }
};

struct Corner {
  Start x, y;

  void keep_behind(const Corner& other) {
    x.keep_behind(other.x);
    y.keep_behind(other.y);
  }
};

/// An empty rectangle of the page. Placing a cell in one leaves two: beside the cell and below it.
struct Gap {
  Corner corner;
  int32_t right = 0, bottom = 0;
  bool is_beside = false;
  /// Past that cell, and past all that are placed in the other gap while this one waits. Those may
  /// touch this gap too, with or without a rim.
  Corner past_neighbours = {};
};

class ShelfFiller {
 public:
  ShelfFiller(CellPool& pool, int32_t width, const PageRules& rules)
      : pool_(pool), width_(width), rules_(rules) {}

  std::vector<PlacedCell> run() {
    gaps_.push_back({{{0, 1}, {0, 1}}, width_, padded_side(rules_)});
    while (!gaps_.empty()) {
      Gap gap = gaps_.back();
      gaps_.pop_back();
      if (!gaps_.empty()) gaps_.back().past_neighbours.keep_behind(gap.past_neighbours);
      if (gap.is_beside) {
        gap.corner.x.keep_behind(gap.past_neighbours.x);
      } else {
        gap.corner.y.keep_behind(gap.past_neighbours.y);
      }
      if (const PaddedCell* cell = tallest_for(gap)) place(*cell, gap);
    }
    return std::move(placed_);
  }

 private:
  static Rect rect_in(const Gap& gap, const PaddedCell& cell) {
    return {gap.corner.x.of(cell.rim.left), gap.corner.y.of(cell.rim.top), cell.size.width,
            cell.size.height};
  }

  const PaddedCell* tallest_for(const Gap& gap) const {
    Size room{gap.right - gap.corner.x.least(), gap.bottom - gap.corner.y.least()};
    while (const PaddedCell* cell = pool_.tallest_within(room)) {
      const Rect rect = rect_in(gap, *cell);
      const Rect with_rim = cell->rim.grow(rect, 1, 0);
      if (rect.right() > gap.right || with_rim.right() > width_) {
        room.width = rect.width - 1;
      } else if (rect.bottom() > gap.bottom || with_rim.bottom() > padded_side(rules_)) {
        room.height = rect.height - 1;
      } else {
        return cell;
      }
    }
    return nullptr;
  }

  /// For the neighbour of a cell whose padding ends at `end`.
  Start start_after(int32_t end, bool has_rim) const {
    const int32_t unlike = rules_.padding == 2 ? end + 1 : end;
    return has_rim ? Start{unlike, end} : Start{end, unlike};
  }

  void place(const PaddedCell& cell, const Gap& gap) {
    pool_.take(cell);
    const Rect rect = rect_in(gap, cell);
    const Rect with_rim = cell.rim.grow(rect, 1, 0);
    placed_.push_back({cell.id, with_rim.x, with_rim.y});

    const Corner past{start_after(rect.right(), cell.rim.right),
                      start_after(rect.bottom(), cell.rim.bottom)};
    Gap below{{gap.corner.x, past.y}, gap.right, gap.bottom, false, past};
    Gap beside{{past.x, gap.corner.y}, gap.right, gap.bottom, true, past};
    // The corner beyond the cell joins whichever gap it makes larger. The other is filled first.
    const bool starts_shelf = gap.corner.x.least() == 0 && gap.right == width_;
    if (starts_shelf || area_of(below) > area_of(beside)) {
      beside.bottom = rect.bottom();
      gaps_.insert(gaps_.end(), {below, beside});
    } else {
      below.right = rect.right();
      gaps_.insert(gaps_.end(), {beside, below});
    }
  }

  static size_t area_of(const Gap& gap) {
    return Size{gap.right - gap.corner.x.least(), gap.bottom - gap.corner.y.least()}.area();
  }

  CellPool& pool_;
  int32_t width_;
  const PageRules& rules_;
  std::vector<Gap> gaps_;
  std::vector<PlacedCell> placed_;
};

/// Takes from the pool what fits a page of that padded width.
std::vector<PlacedCell> fill_page(CellPool& pool, int32_t width, const PageRules& rules) {
  return ShelfFiller(pool, width, rules).run();
}

/// The full width, and widths around that of a square.
std::vector<int32_t> widths_to_try(const CellPool& pool, size_t tries, const PageRules& rules) {
  const int32_t most = padded_side(rules);
  const int32_t least =
      std::max(pool.widest(), static_cast<int32_t>(pool.area() / static_cast<uint64_t>(most)));
  std::vector<int32_t> widths;
  for (size_t i = 0; i <= tries; ++i) {
    const double stretch = 0.7 + 0.8 * static_cast<double>(i) / static_cast<double>(tries);
    const auto width = static_cast<int32_t>(std::sqrt(static_cast<double>(pool.area())) * stretch);
    const int32_t side = page_side(std::max(width, least) - rules.padding, rules.power_of_two);
    widths.push_back(std::min(side + rules.padding, most));
  }
  widths.push_back(most);
  widths.erase(std::unique(widths.begin(), widths.end()), widths.end());
  return widths;
}

}  // namespace

uint64_t Packer::height_of(uint32_t cell) const {
  return static_cast<uint64_t>(padded_cell(cells_[cell], cell, rules_).size.height);
}

uint64_t Packer::area_of(uint32_t cell) const {
  return padded_cell(cells_[cell], cell, rules_).size.area();
}

uint64_t Packer::capacity() const { return Size{padded_side(rules_), padded_side(rules_)}.area(); }

Size Packer::page_size_for(std::span<const PlacedCell> placed) const {
  Size used;
  for (const auto& [cell, x, y] : placed) {
    used = {std::max(used.width, x + cells_[cell].size.width),
            std::max(used.height, y + cells_[cell].size.height)};
  }
  return {page_side(used.width, rules_.power_of_two), page_side(used.height, rules_.power_of_two)};
}

bool Packer::fits(std::span<const uint32_t> cells) const {
  CellPool pool = pool_of(cells, cells_, rules_);
  fill_page(pool, padded_side(rules_), rules_);
  return pool.empty();
}

std::vector<PlacedCell> Packer::smallest_page(std::span<const uint32_t> cells) const {
  const CellPool pool = pool_of(cells, cells_, rules_);
  if (pool.area() > capacity()) return {};

  // Few cells leave more to luck, so they get more tries.
  const size_t tries = std::clamp<size_t>(60000 / cells_.size(), 4, 100);
  std::vector<PlacedCell> best;
  size_t least_area = SIZE_MAX;
  for (const int32_t width : widths_to_try(pool, tries, rules_)) {
    CellPool trial = pool;
    std::vector<PlacedCell> placed = fill_page(trial, width, rules_);
    if (const size_t area = page_size_for(placed).area(); trial.empty() && area < least_area) {
      best = std::move(placed);
      least_area = area;
    }
  }
  return best;
}

std::vector<CellIds> Packer::split(const CellIds& cells) const {
  std::vector<CellIds> parts;
  for (CellPool pool = pool_of(cells, cells_, rules_); !pool.empty();) {
    CellIds& part = parts.emplace_back();
    for (const PlacedCell& placed : fill_page(pool, padded_side(rules_), rules_)) {
      part.push_back(placed.cell);
    }
  }
  if (parts.size() > 1 && !smallest_page(cells).empty()) return {cells};
  return parts;
}

}  // namespace baker
