// An old page goes to the family whose sprites cover most of it. Each of those sprites then claims
// its old corner. Claims are granted one by one while they keep their distance, and those of
// unchanged sprites come first, so a sprite that has grown never pushes out its neighbour. A page
// never changes its size, as that would change every band.
#include "layout/keep_places.hpp"

#include <algorithm>
#include <bit>
#include <map>

#include "layout/page_names.hpp"
#include "layout/sheet_cutter.hpp"

namespace baker {

/// The wish of some sprites, which show one cell, for the place that they all had.
struct PlaceKeeper::Claim {
  uint32_t old_page = 0;
  Rect old_rect;
  uint32_t cell = 0;
  std::vector<size_t> uses;
  bool is_resized = false;
  bool is_proven = false;  ///< Its place is contested, and the old page shows its very pixels.
};

PlaceKeeper::PlaceKeeper(const OldLayout& old, const Assets& assets,
                         std::span<const Cell> cell_of_sprite,
                         std::span<const std::vector<uint32_t>> families,
                         const PackOptions& options, const Layout& layout)
    : old_(old),
      assets_(assets),
      cell_of_sprite_(cell_of_sprite),
      options_(options),
      family_of_page_(old.pages.size()) {
  std::vector<uint64_t> most_covered(old.pages.size());
  for (size_t family = 0; family < families.size(); ++family) {
    std::map<uint32_t, uint64_t> covered;
    for (const uint32_t sprite : families[family]) {
      if (!suits_old_page(sprite)) continue;
      covered[old.places[sprite]->page] += old.places[sprite]->rect.size().area();
    }
    for (const auto& [page, area] : covered) {
      if (area <= most_covered[page]) continue;
      most_covered[page] = area;
      family_of_page_[page] = family;
    }
  }

  // An old page cannot stay if a kept sheet now has its name.
  std::set<std::string_view> stems = packed_stems_in(layout.pages);
  uint64_t old_pixels = 0;
  for (size_t page = 0; page < old.pages.size(); ++page) {
    const std::string_view stem = packed_stem_of(old.pages[page].name);
    if (stem.empty() || !stems.insert(stem).second) family_of_page_[page].reset();
    old_pixels += old.pages[page].spec.size.area();
  }
  // New sprites may cost a patch about a hundredth of the old pages, or one band.
  allowance_ = std::max<uint64_t>(old_pixels / 100, atlasbin::format::max_block_pixels);
}

bool PlaceKeeper::suits_old_page(uint32_t sprite) const {
  if (!old_.places[sprite]) return false;
  const auto& [size, format, levels, packed, data] = old_.pages[old_.places[sprite]->page].spec;
  const SheetSettings& settings = *assets_.sheets[assets_.sprites[sprite].sheet].settings;
  if (format != settings.format || levels != settings.mips + 1 || data != settings.data) {
    return false;
  }
  const Cell& cell = cell_of_sprite_[sprite];
  if (cell.needs_own_page) return size == cell.size;
  const auto is_allowed = [&](int32_t side) {
    return side <= options_.max_size &&
           (!options_.power_of_two || std::has_single_bit(static_cast<uint32_t>(side)));
  };
  return is_allowed(size.width) && is_allowed(size.height);
}

/// Whether the old page has the cell's very pixels. Only a lossless page without mips or companions
/// can tell.
bool PlaceKeeper::is_on_old_page(const Claim& claim, const Cell& cell) const {
  const PageSpec& spec = old_.pages[claim.old_page].spec;
  const Rect area{claim.old_rect.x - cell.rect.x, claim.old_rect.y - cell.rect.y, cell.size.width,
                  cell.size.height};
  if (spec.format != PageFormat::rgba8 || spec.levels > 1 || cell.companions != 0 ||
      intersection(area, {0, 0, spec.size.width, spec.size.height}) != area) {
    return false;
  }
  const Image pixels = old_.pixels(claim.old_page, area);
  return digest_of_cell(cell, std::span(&pixels, 1)) == cell.digest;
}

/// The strongest come first.
std::vector<PlaceKeeper::Claim> PlaceKeeper::claims_of(size_t family, std::span<const CellUse> uses,
                                                       std::span<const Cell> cells) {
  std::map<std::pair<uint32_t, Rect>, std::map<uint32_t, std::vector<size_t>>> by_place;
  for (size_t use = 0; use < uses.size(); ++use) {
    const std::optional<OldLayout::Place>& place = old_.places[uses[use].sprite];
    if (!place) continue;
    if (family_of_page_[place->page] == family && suits_old_page(uses[use].sprite)) {
      by_place[{place->page, place->rect}][uses[use].cell].push_back(use);
    } else {
      ++outcome_.on_unfit_page;
    }
  }
  std::vector<Claim> claims;
  for (auto& [place, by_cell] : by_place) {
    const auto& [page, rect] = place;
    for (auto& [cell, of_cell] : by_cell) {
      Claim claim{page, rect, cell, std::move(of_cell), cells[cell].rect.size() != rect.size()};
      // Equal sprites shared the place, and some have been repainted.
      claim.is_proven = by_cell.size() > 1 && is_on_old_page(claim, cells[cell]);
      claims.push_back(std::move(claim));
    }
  }
  std::ranges::stable_sort(claims, std::greater(), [](const Claim& claim) {
    return std::tuple(!claim.is_resized, claim.is_proven, claim.uses.size());
  });
  return claims;
}

ReusedPages PlaceKeeper::reuse(size_t family, std::span<const CellUse> uses,
                               std::span<const Cell> cells, const PageRules& rules) {
  ReusedPages reused{{}, std::vector<std::optional<CellSpot>>(uses.size())};
  std::map<uint32_t, uint32_t> position_of_page;
  std::set<std::pair<uint32_t, Rect>> unchanged;
  for (const Claim& claim : claims_of(family, uses, cells)) {
    const Cell& cell = cells[claim.cell];
    const PageSpec& spec = old_.pages[claim.old_page].spec;
    const int32_t x = claim.old_rect.x - cell.rect.x;
    const int32_t y = claim.old_rect.y - cell.rect.y;
    const Footprint footprint = Footprint::of(cell, x, y);
    const int32_t alignment = alignment_of(spec.format, spec.levels - 1);
    const auto known = position_of_page.find(claim.old_page);
    if (x % alignment != 0 || y % alignment != 0 || !footprint.lies_within(spec.size) ||
        (known != position_of_page.end() &&
         reused.pages[known->second].occupancy.obstacle_to(footprint))) {
      outcome_.crowded_out += claim.uses.size();
      continue;
    }
    const auto [entry, is_new] = position_of_page.try_emplace(claim.old_page, reused.pages.size());
    if (is_new) reused.pages.push_back({claim.old_page, spec, {spec.size, rules.padding}});
    ReusedPage& page = reused.pages[entry->second];
    page.occupancy.add(footprint);
    page.cells.push_back({claim.cell, x, y});
    if (!claim.is_resized) unchanged.emplace(claim.old_page, claim.old_rect);
    for (const size_t use : claim.uses) reused.spots[use] = {entry->second, x, y};
    outcome_.kept += claim.uses.size();
  }

  std::vector<bool> is_placed(cells.size());
  for (ReusedPage& page : reused.pages) {
    for (const Rect& rect : old_.pages[page.old_page].rects) {
      if (!unchanged.contains({page.old_page, rect})) page.change(rect);
    }
    for (const PlacedCell& placed : page.cells) is_placed[placed.cell] = true;
  }
  CellIds newcomers;
  for (uint32_t cell = 0; cell < cells.size(); ++cell) {
    if (!is_placed[cell]) newcomers.push_back(cell);
  }
  fill_gaps(reused.pages, newcomers, cells, rules, allowance_);

  std::vector<std::optional<CellSpot>> spot_of_cell(cells.size());
  for (uint32_t page = 0; page < reused.pages.size(); ++page) {
    std::vector<PlacedCell>& placed = reused.pages[page].cells;
    // In the Packer's order, so that an unchanged band keeps its key in the cache.
    std::ranges::stable_sort(placed, {}, &PlacedCell::cell);
    for (const auto& [cell, x, y] : placed) spot_of_cell[cell] = {page, x, y};
  }
  for (size_t use = 0; use < uses.size(); ++use) {
    if (!reused.spots[use]) reused.spots[use] = spot_of_cell[uses[use].cell];
  }
  return reused;
}

}  // namespace baker
