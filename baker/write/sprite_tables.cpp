#include <algorithm>
#include <map>

#include "write/page_geometry.hpp"
#include "write/tables.hpp"

namespace baker {
namespace {

/// Its order is that of the file's styles.
using StyleKey = std::tuple<uint32_t, uint32_t, int32_t, std::optional<Pixel>>;

StyleKey style_of(const Sprite& sprite, const Placement& placed) {
  return {sprite.atlas, placed.page, sprite.scale, sprite.key};
}

/// Fills `styles`, and returns each one's position. A reader finds an atlas's pages through its
/// styles, so each twin page gets one too, though no sprite uses it.
std::map<StyleKey, uint32_t> add_styles(const Assets& assets, const Layout& layout,
                                        std::vector<fb::Style>& styles) {
  std::map<StyleKey, uint32_t> positions;
  for (size_t id = 0; id < assets.named_sprites().size(); ++id) {
    const Sprite& sprite = assets.sprites[id];
    const Placement& placed = layout.placements[id];
    if (!positions.try_emplace(style_of(sprite, placed)).second) continue;
    for (const Companion& twin : layout.pages[placed.page].companions) {
      positions.try_emplace({sprite.atlas, twin.page, 1, std::nullopt});
    }
  }
  for (auto& [style, position] : positions) {
    const auto& [atlas, page, scale, key] = style;
    const Pixel colour = key.value_or(0);
    position = count_of(styles);
    styles.emplace_back(atlas, page, scale, key.has_value(), red(colour), green(colour),
                        blue(colour));
  }
  return positions;
}

void add_sprite(const Sprite& sprite, const Placement& placed, uint32_t style, NamePool& names,
                SpriteTables& tables) {
  const uint32_t id = count_of(tables.sprites);
  const Rect& rect = placed.rect;
  const PageGeometry geometry = page_geometry(sprite, placed);
  const Size size = geometry.size;
  tables.sprites.emplace_back(names.add(sprite.name), sprite.index, style,
                              fb::Rect(u16(rect.x), u16(rect.y), u16(rect.width), u16(rect.height)),
                              size.width, size.height, geometry.origin_x, geometry.origin_y);
  tables.size_remainders.emplace_back(geometry.exact_width - size.width,
                                      geometry.exact_height - size.height);
  tables.trims.emplace_back(u16(placed.left), u16(placed.top), u16(placed.full.width),
                            u16(placed.full.height));
  if (geometry.slice) {
    const auto& [slice, exact] = *geometry.slice;
    tables.slices.emplace_back(id, u16(slice.left), u16(slice.top), u16(slice.right),
                               u16(slice.bottom));
    tables.exact_slices.emplace_back(exact[0], exact[1], exact[2], exact[3]);
  }
  for (size_t number = 0; const auto& [box, exact] : geometry.boxes) {
    tables.boxes.emplace_back(id, names.add(sprite.boxes[number++].name), box.x, box.y, box.width,
                              box.height);
    tables.exact_boxes.emplace_back(exact[0], exact[1], exact[2], exact[3]);
  }
}

/// Empties each table of exact values that says no more than the whole ones do.
void drop_needless_precision(SpriteTables& tables) {
  const auto is_none = [](const fb::SizeRemainder& remainder) {
    return remainder.width() == 0 && remainder.height() == 0;
  };
  const auto same = [](int32_t whole, float exact) { return static_cast<float>(whole) == exact; };
  const auto same_slice = [&](const fb::Slice& a, const fb::ExactSlice& b) {
    return same(a.left(), b.left()) && same(a.top(), b.top()) && same(a.right(), b.right()) &&
           same(a.bottom(), b.bottom());
  };
  const auto same_box = [&](const fb::Box& a, const fb::ExactBox& b) {
    return same(a.x(), b.x()) && same(a.y(), b.y()) && same(a.width(), b.width()) &&
           same(a.height(), b.height());
  };
  if (std::ranges::all_of(tables.size_remainders, is_none)) tables.size_remainders.clear();
  if (std::ranges::equal(tables.slices, tables.exact_slices, same_slice)) {
    tables.exact_slices.clear();
  }
  if (std::ranges::equal(tables.boxes, tables.exact_boxes, same_box)) tables.exact_boxes.clear();
}

bool is_trimmed(const Placement& placed) { return placed.rect.size() != placed.full; }

}  // namespace

SpriteTables sprite_tables(const Assets& assets, const Layout& layout, NamePool& names) {
  const auto placements = std::span(layout.placements).first(assets.named_sprites().size());
  SpriteTables tables;
  const std::map<StyleKey, uint32_t> styles = add_styles(assets, layout, tables.styles);
  for (size_t id = 0; id < assets.named_sprites().size(); ++id) {
    const Sprite& sprite = assets.sprites[id];
    add_sprite(sprite, placements[id], styles.at(style_of(sprite, placements[id])), names, tables);
  }
  for (const Atlas& atlas : assets.atlases) {
    tables.atlases.emplace_back(names.add(atlas.name), atlas.first_sprite, atlas.sprite_count);
  }
  if (std::ranges::none_of(placements, is_trimmed)) tables.trims.clear();
  drop_needless_precision(tables);
  return tables;
}

}  // namespace baker
