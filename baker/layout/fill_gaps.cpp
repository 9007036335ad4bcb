// A gap starts at the page's corner, to the right of a cell, or below one. At each such corner this
// tries the tallest newcomer. Whatever is in the way shows how much narrower or lower the next try
// has to be. Gaps that cost a patch nothing more are filled first.
#include "layout/fill_gaps.hpp"

#include <array>

#include "layout/bands.hpp"
#include "layout/cell_pool.hpp"

namespace baker {
namespace {

/// The first and last band that `area` and its gutter touch.
std::pair<int32_t, int32_t> bands_under(const Rect& area, const PageSpec& spec) {
  const int32_t rows = rows_per_band(spec);
  return {std::max(area.y - 1, 0) / rows, std::min(area.bottom(), spec.size.height - 1) / rows};
}

class GapFiller {
 public:
  GapFiller(ReusedPage& page, CellPool& pool, std::span<const Cell> cells, int32_t padding,
            uint64_t& allowance)
      : page_(page), pool_(pool), cells_(cells), padding_(padding), allowance_(allowance) {}

  void run() {
    fill_at(0, 0);
    // The list grows on the way.
    for (size_t i = 0; i < page_.cells.size() && !pool_.empty(); ++i) {
      const auto [cell, x, y] = page_.cells[i];
      const Rect core = cells_[cell].core_at(x, y);
      fill_at(core.right() + padding_, core.y);
      fill_at(core.x, core.bottom() + padding_);
    }
  }

 private:
  void fill_at(int32_t x, int32_t y) {
    constexpr int most_tries = 16;
    const Size page = page_.spec.size;
    if (x >= page.width || y >= page.height) return;
    std::vector<Size> rooms{{page.width - x + 1, page.height - y + 1}};
    for (int tries = 0; tries < most_tries && !rooms.empty(); ++tries) {
      const Size room = rooms.back();
      rooms.pop_back();
      const PaddedCell* cell = pool_.tallest_within(room);
      if (cell == nullptr) continue;
      if (place_near(*cell, x, y)) return;

      Size less{cell->size.width - 1, cell->size.height - 1};
      const Rect core{x, y, cell->size.width, cell->size.height};
      if (const std::optional<Rect> obstacle = page_.occupancy.obstacle_to({core, cell->rim})) {
        less = {std::min(less.width, obstacle->x - padding_ - x + 1),
                std::min(less.height, obstacle->y - padding_ - y + 1)};
      }
      if (less.height > 0) rooms.push_back({room.width, less.height});
      if (less.width > 0) rooms.push_back({less.width, room.height});
    }
  }

  /// Also tries a pixel to each side of the corner, since the distance that two cells must keep
  /// depends on their rims. Cells without padding have no rims.
  bool place_near(const PaddedCell& cell, int32_t x, int32_t y) {
    constexpr std::array all_shifts{0, 1, -1};
    const auto shifts = std::span(all_shifts).first(padding_ == 0 ? 1 : all_shifts.size());
    for (const int32_t down : shifts) {
      for (const int32_t across : shifts) {
        const Footprint spot{{x + across, y + down, cell.size.width, cell.size.height}, cell.rim};
        if (!spot.lies_within(page_.spec.size) || page_.occupancy.obstacle_to(spot)) continue;
        const uint64_t fair_cost = 3 * cell.size.area();
        const uint64_t excess = std::max(page_.cost_of_changing(spot.core), fair_cost) - fair_cost;
        if (excess > allowance_) return false;
        allowance_ -= excess;
        page_.change(spot.core);
        page_.occupancy.add(spot);
        page_.cells.push_back({cell.id, spot.whole().x, spot.whole().y});
        pool_.take(cell);
        return true;
      }
    }
    return false;
  }

  ReusedPage& page_;
  CellPool& pool_;
  std::span<const Cell> cells_;
  int32_t padding_;
  uint64_t& allowance_;
};

}  // namespace

uint64_t ReusedPage::cost_of_changing(const Rect& area) const {
  const auto [first, last] = bands_under(area, spec);
  uint64_t cost = 0;
  for (int32_t band = first; band <= last; ++band) {
    if (!changed_bands.contains(band)) cost += Size{spec.size.width, rows_per_band(spec)}.area();
  }
  return cost;
}

void ReusedPage::change(const Rect& area) {
  const auto [first, last] = bands_under(area, spec);
  for (int32_t band = first; band <= last; ++band) changed_bands.insert(band);
}

void fill_gaps(std::span<ReusedPage> pages, const CellIds& newcomers, std::span<const Cell> cells,
               const PageRules& rules, uint64_t& allowance) {
  std::vector<PaddedCell> waiting;
  for (const uint32_t id : newcomers) {
    const Cell& cell = cells[id];
    if (cell.needs_own_page) continue;
    waiting.push_back({cell.core_at(0, 0).size(), cell.rim, id});
  }
  if (waiting.empty()) return;
  CellPool pool(std::move(waiting));
  uint64_t nothing = 0;
  for (uint64_t* excess : {&nothing, &allowance}) {
    for (ReusedPage& page : pages) {
      if (cells[page.cells.front().cell].needs_own_page) continue;
      GapFiller(page, pool, cells, rules.padding, *excess).run();
    }
  }
}

}  // namespace baker
