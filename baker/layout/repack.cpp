#include "layout/repack.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "layout/compose.hpp"

namespace baker {
namespace {

/// The distinct images among the cutouts.
struct Pieces {
  std::vector<Cutout> cutouts;
  std::vector<std::optional<uint32_t>> of_sprite;  ///< Unset for a sprite without pixels.
};

/// They come in order of first use, so that threads leave no trace and related images stay
/// together.
Pieces distinct_pieces(const std::vector<Cutout>& cutouts) {
  std::vector<std::pair<Digest, size_t>> by_digest;
  for (size_t sprite = 0; sprite < cutouts.size(); ++sprite) {
    if (!cutouts[sprite].part.empty()) by_digest.emplace_back(cutouts[sprite].digest, sprite);
  }
  std::ranges::sort(by_digest);
  std::vector<std::optional<size_t>> first_twin(cutouts.size());
  for (size_t i = 0, first = 0; i < by_digest.size(); ++i) {
    if (by_digest[i].first != by_digest[first].first) first = i;
    first_twin[by_digest[i].second] = by_digest[first].second;
  }

  Pieces pieces{{}, std::vector<std::optional<uint32_t>>(cutouts.size())};
  for (size_t sprite = 0; sprite < cutouts.size(); ++sprite) {
    const std::optional<size_t> twin = first_twin[sprite];
    if (!twin) continue;
    pieces.of_sprite[sprite] =
        *twin == sprite ? static_cast<uint32_t>(pieces.cutouts.size()) : pieces.of_sprite[*twin];
    if (*twin == sprite) pieces.cutouts.push_back(cutouts[sprite]);
  }
  return pieces;
}

/// Sprites that share pages only with each other.
struct Group {
  struct Use {
    size_t set;
    uint32_t piece, sprite;
    auto operator<=>(const Use&) const = default;
  };
  std::vector<Items> sets;  ///< The pieces of each atlas.
  std::vector<Use> uses;    ///< In order.
};

std::map<uint32_t, Group> groups_of(const Assets& assets, const Pieces& pieces) {
  std::map<uint32_t, Group> groups;
  for (uint32_t id = 0; id < assets.sprites.size(); ++id) {
    if (const std::optional<uint32_t> piece = pieces.of_sprite[id]) {
      groups[assets.sprites[id].group].uses.push_back({assets.sprites[id].atlas, *piece, id});
    }
  }
  for (auto& [number, group] : groups) {
    std::ranges::sort(group.uses);
    group.sets.resize(assets.atlases.size());
    for (const Group::Use& use : group.uses) {
      Items& set = group.sets[use.set];
      if (set.empty() || set.back() != use.piece) set.push_back(use.piece);
    }
  }
  return groups;
}

/// Gives a page and a corner to each sprite that `page` was packed for.
void place_sprites(PackedPage& page, uint32_t page_id, const Group& group, Layout& layout) {
  std::ranges::sort(page.spots, {}, &Spot::item);
  const auto set_and_piece = [](const Group::Use& use) { return std::pair(use.set, use.piece); };
  for (const Bundle& bundle : page.bundles) {
    for (const uint32_t piece : bundle.items) {
      const Spot& spot = *std::ranges::lower_bound(page.spots, piece, {}, &Spot::item);
      for (const Group::Use& use :
           std::ranges::equal_range(group.uses, std::pair(bundle.set, piece), {}, set_and_piece)) {
        Placement& placement = layout.placements[use.sprite];
        placement.page = page_id;
        placement.rect = placement.rect.moved(spot.x, spot.y);
      }
    }
  }
}

/// Even a sprite without pixels refers to a page. It gets one that is loaded with it anyway: of its
/// atlas, or else of its group, for which `add_page` may have to make one.
void place_blank_sprites(const Assets& assets, const Pieces& pieces, Layout& layout,
                         const std::function<uint32_t()>& add_page) {
  const auto is_blank = [&](uint32_t id) {
    return assets.sheets[assets.sprites[id].sheet].packed && !pieces.of_sprite[id];
  };
  std::map<std::pair<uint32_t, uint32_t>, uint32_t> of_atlas_and_group;
  std::map<uint32_t, uint32_t> of_group;
  for (uint32_t id = 0; id < assets.sprites.size(); ++id) {
    const Sprite& sprite = assets.sprites[id];
    if (is_blank(id)) continue;
    of_atlas_and_group.try_emplace({sprite.atlas, sprite.group}, layout.placements[id].page);
    if (pieces.of_sprite[id]) of_group.try_emplace(sprite.group, layout.placements[id].page);
  }
  for (uint32_t id = 0; id < assets.sprites.size(); ++id) {
    const Sprite& sprite = assets.sprites[id];
    if (!is_blank(id)) continue;
    auto own = of_atlas_and_group.find({sprite.atlas, sprite.group});
    if (own == of_atlas_and_group.end()) own = of_atlas_and_group.lower_bound({sprite.atlas, 0});
    if (own != of_atlas_and_group.end() && own->first.first == sprite.atlas) {
      layout.placements[id].page = own->second;
      continue;
    }
    if (!of_group.contains(sprite.group)) of_group[sprite.group] = add_page();
    layout.placements[id].page = of_group[sprite.group];
  }
}

/// They have one length, so that they sort in order, and pass over the names of kept pages.
std::vector<std::string> page_names(size_t count, std::span<const Page> kept) {
  std::set<std::string_view> taken;
  for (const Page& page : kept) {
    if (page.name.starts_with("packed-")) taken.insert(page.name);
  }
  const size_t digits = std::max<size_t>(3, std::to_string(count + taken.size()).size());
  std::vector<std::string> names;
  for (size_t number = 0; names.size() < count; ++number) {
    std::string name = fmt::format("packed-{:0{}}.png", number, digits);
    if (!taken.contains(name)) names.push_back(std::move(name));
  }
  return names;
}

/// Sets the placements, taking the pages to follow those that `layout` has.
std::vector<PackedPage> plan_pages(const Assets& assets, const Pieces& pieces,
                                   const PackOptions& options, Layout& layout) {
  std::vector<PackedPage> pages;
  const auto add = [&](PackedPage page) {
    pages.push_back(std::move(page));
    return static_cast<uint32_t>(layout.pages.size() + pages.size() - 1);
  };
  for (const auto& [number, group] : groups_of(assets, pieces)) {
    for (PackedPage& page : arrange(pieces.cutouts, group.sets, options)) {
      const uint32_t id = add(std::move(page));
      place_sprites(pages.back(), id, group, layout);
    }
  }
  place_blank_sprites(assets, pieces, layout, [&] { return add({{}, {1, 1}, 0}); });
  return pages;
}

}  // namespace

void repack(const Assets& assets, std::span<const uint32_t> sheets, const PageStore& store,
            const Context& context, Layout& layout) {
  Spool spool;
  const Cutouts cutouts = cut_sprites(assets, sheets, spool, context);
  if (!context.has_no_errors()) return;
  for (const uint32_t sheet : sheets) {
    for (const uint32_t id : assets.sheets[sheet].sprites) {
      const Rect& part = cutouts.by_sprite[id].part;
      layout.placements[id] = {
          0, {0, 0, part.width, part.height}, part.x, part.y, cutouts.by_sprite[id].full};
    }
  }
  const Pieces pieces = distinct_pieces(cutouts.by_sprite);
  const std::vector<PackedPage> pages = plan_pages(assets, pieces, context.options.packing, layout);

  const std::vector<std::string> names = page_names(pages.size(), layout.pages);
  const size_t first_page = layout.pages.size();
  layout.pages.resize(first_page + pages.size());
  context.run("pages", pages.size(), [&](size_t number) {
    const PackedPage& page = pages[number];
    const auto rows = [&](int32_t y, int32_t count, Image& band) {
      band = compose_band(page, y, count, pieces.cutouts, spool, context.options);
      return band.pixels();
    };
    const PageSpec spec{.size = page.size, .packed = true};
    layout.pages[first_page + number] = {names[number], spec, store(spec, {page.size, rows})};
  });

  PackingSummary& summary = layout.packing.emplace(PackingSummary{0, 0, cutouts.cropped_sheets});
  for (const PackedPage& page : pages) {
    summary.page_pixels += page.size.area();
    for (const Spot& spot : page.spots) {
      summary.sprite_pixels +=
          pieces.cutouts[spot.item].extent(context.options.packing.extrude).size().area();
    }
  }
}

}  // namespace baker
