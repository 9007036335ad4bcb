#include "layout/plan_pages.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "layout/keep_places.hpp"
#include "layout/share_pages.hpp"

namespace baker {
namespace {

using SpriteIds = std::vector<uint32_t>;

const SheetSettings& settings_of(const Assets& assets, uint32_t sprite) {
  return *assets.sheets[assets.sprites[sprite].sheet].settings;
}

/// The sprites that have pixels, in lists of those that may share a page.
std::vector<SpriteIds> sprites_by_family(const Assets& assets, std::span<const Cell> cells) {
  const auto kind_of = [&](uint32_t id) {
    return std::pair(assets.sprites[id].group, settings_of(assets, id).kind_of_page());
  };
  std::map<decltype(kind_of(0)), SpriteIds> by_kind;
  for (uint32_t id = 0; id < cells.size(); ++id) {
    if (!cells[id].rect.empty()) by_kind[kind_of(id)].push_back(id);
  }
  std::vector<SpriteIds> lists;
  lists.reserve(by_kind.size());
  for (auto& [kind, ids] : by_kind) lists.push_back(std::move(ids));
  return lists;
}

/// Adds each distinct cell to `distinct` in order of first use, so that threads leave no trace and
/// related images stay together. Returns the uses in order.
std::vector<CellUse> merge_equal_cells(const Assets& assets, const SpriteIds& sprites,
                                       std::span<const Cell> cells, std::vector<Cell>& distinct) {
  std::vector<std::pair<Digest, size_t>> by_digest(sprites.size());
  for (size_t i = 0; i < sprites.size(); ++i) by_digest[i] = {cells[sprites[i]].digest, i};
  std::ranges::sort(by_digest);
  std::vector<size_t> first_equal(sprites.size());
  for (size_t i = 0, first = 0; i < by_digest.size(); ++i) {
    if (by_digest[i].first != by_digest[first].first) first = i;
    first_equal[by_digest[i].second] = by_digest[first].second;
  }

  std::vector<CellUse> uses(sprites.size());
  for (size_t i = 0; i < sprites.size(); ++i) {
    const bool is_new = first_equal[i] == i;
    uses[i] = {assets.sprites[sprites[i]].atlas,
               is_new ? static_cast<uint32_t>(distinct.size()) : uses[first_equal[i]].cell,
               sprites[i]};
    if (is_new) distinct.push_back(cells[sprites[i]]);
  }
  std::ranges::sort(uses);
  return uses;
}

std::vector<AtlasPart> cells_by_atlas(std::span<const CellUse> uses) {
  std::vector<AtlasPart> atlases;
  for (const CellUse& use : uses) {
    if (atlases.empty() || atlases.back().atlas != use.atlas) atlases.push_back({use.atlas, {}});
    CellIds& cells = atlases.back().cells;
    if (cells.empty() || cells.back() != use.cell) cells.push_back(use.cell);
  }
  return atlases;
}

PageRules rules_for(const PageFamily& family, const PackOptions& options) {
  // An aligned cell holds its share of the padding.
  if (const int32_t alignment = alignment_of(*family.settings); alignment > 1) {
    return {std::max(options.max_size / alignment, 1) * alignment, 0, options.power_of_two};
  }
  const bool has_rims = std::ranges::any_of(family.cells, &Rim::any, &Cell::rim);
  return {options.max_size, std::max(family.settings->padding, has_rims ? 2 : 0),
          options.power_of_two};
}

/// Until now its rect was measured from the corner of its cell.
void move_to(const CellSpot& spot, Placement& placement) {
  placement.page = spot.page;
  placement.rect = placement.rect.moved(spot.x, spot.y);
}

/// Gives a page and a corner to each sprite that `page` was packed for.
void place_sprites(SharedPage& page, uint32_t page_id, std::span<const CellUse> uses,
                   Layout& layout) {
  std::ranges::sort(page.cells, {}, &PlacedCell::cell);
  const auto atlas_and_cell = [](const CellUse& use) { return std::pair(use.atlas, use.cell); };
  for (const AtlasPart& part : page.parts) {
    for (const uint32_t cell : part.cells) {
      const PlacedCell& placed = *std::ranges::lower_bound(page.cells, cell, {}, &PlacedCell::cell);
      for (const CellUse& use :
           std::ranges::equal_range(uses, std::pair(part.atlas, cell), {}, atlas_and_cell)) {
        move_to({page_id, placed.x, placed.y}, layout.placements[use.sprite]);
      }
    }
  }
}

/// Adds the pages that the family takes over from `old`. Returns the uses that found no place
/// there.
std::vector<CellUse> take_over(ReusedPages reused, const OldLayout& old, uint32_t first_page,
                               std::span<const CellUse> uses, const PageRules& rules,
                               PageFamily& family, Layout& layout) {
  for (ReusedPage& page : reused.pages) {
    family.pages.push_back({page.spec.size, std::move(page.cells), page.spec.levels,
                            rules.padding >= 2, old.pages[page.old_page].name});
  }
  std::vector<CellUse> homeless;
  for (size_t use = 0; use < uses.size(); ++use) {
    if (const std::optional<CellSpot>& spot = reused.spots[use]) {
      move_to({first_page + spot->page, spot->x, spot->y}, layout.placements[uses[use].sprite]);
    } else {
      homeless.push_back(uses[use]);
    }
  }
  return homeless;
}

/// Even a sprite without pixels refers to a page. It gets one that is loaded with it anyway: of its
/// group and atlas, or else of its group, for which `add_page` may have to make one.
void place_blank_sprites(const Assets& assets, std::span<const Cell> cells, Layout& layout,
                         const std::function<uint32_t(const SheetSettings&)>& add_page) {
  const auto is_blank = [&](uint32_t id) {
    return assets.sheets[assets.sprites[id].sheet].packed && cells[id].rect.empty();
  };
  std::map<std::pair<std::optional<uint32_t>, uint32_t>, uint32_t> of_group_and_atlas;
  std::map<std::optional<uint32_t>, uint32_t> of_group;
  for (uint32_t id = 0; id < assets.sprites.size(); ++id) {
    const Sprite& sprite = assets.sprites[id];
    if (is_blank(id)) continue;
    of_group_and_atlas.try_emplace({sprite.group, sprite.atlas}, layout.placements[id].page);
    if (!cells[id].rect.empty()) of_group.try_emplace(sprite.group, layout.placements[id].page);
  }
  for (uint32_t id = 0; id < assets.sprites.size(); ++id) {
    const Sprite& sprite = assets.sprites[id];
    if (!is_blank(id)) continue;
    if (const auto own = of_group_and_atlas.find({sprite.group, sprite.atlas});
        own != of_group_and_atlas.end()) {
      layout.placements[id].page = own->second;
      continue;
    }
    if (!of_group.contains(sprite.group))
      of_group[sprite.group] = add_page(settings_of(assets, id));
    layout.placements[id].page = of_group[sprite.group];
  }
}

}  // namespace

std::vector<PageFamily> plan_pages(const Assets& assets, std::span<const Cell> cell_of_sprite,
                                   const OldLayout* old, const PackOptions& options,
                                   Layout& layout) {
  std::vector<PageFamily> families;
  auto next_page = static_cast<uint32_t>(layout.pages.size());
  const std::vector<SpriteIds> members = sprites_by_family(assets, cell_of_sprite);
  std::optional<PlaceKeeper> keeper;
  if (old != nullptr) keeper.emplace(*old, assets, cell_of_sprite, members, options, layout);
  for (const SpriteIds& sprites : members) {
    PageFamily& family = families.emplace_back();
    family.settings = &settings_of(assets, sprites.front());
    std::vector<CellUse> uses = merge_equal_cells(assets, sprites, cell_of_sprite, family.cells);
    const PageRules rules = rules_for(family, options);
    const Packer packer(family.cells, rules);
    if (keeper) {
      // A layout from scratch, only so that the summary can compare the two.
      for (const SharedPage& page : share_pages(cells_by_atlas(uses), packer)) {
        keeper->count_fresh_page(packer.page_size_for(page.cells));
      }
      uses = take_over(keeper->reuse(families.size() - 1, uses, family.cells, rules), *old,
                       next_page, uses, rules, family, layout);
      next_page += static_cast<uint32_t>(family.pages.size());
    }
    for (SharedPage& page : share_pages(cells_by_atlas(uses), packer)) {
      place_sprites(page, next_page++, uses, layout);
      const Size size = packer.page_size_for(page.cells);
      family.pages.push_back(
          {size, std::move(page.cells), family.settings->mips + 1, rules.padding >= 2});
    }
  }
  place_blank_sprites(assets, cell_of_sprite, layout, [&](const SheetSettings& settings) {
    const int32_t side = alignment_of(settings);
    families.push_back({&settings, {}, {{{side, side}, {}, settings.mips + 1}}});
    return next_page++;
  });
  if (keeper) layout.packing->old_places = keeper->outcome();
  return families;
}

}  // namespace baker
