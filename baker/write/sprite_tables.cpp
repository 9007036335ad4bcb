#include <algorithm>
#include <map>

#include "write/tables.hpp"

namespace baker {
namespace {

/// Its order is that of the file's styles.
using StyleKey = std::tuple<uint32_t, uint32_t, int32_t, std::optional<Pixel>>;

StyleKey style_of(const Sprite& sprite, const Placement& placed) {
  return {sprite.atlas, placed.page, sprite.scale, sprite.key};
}

/// Fills `styles`, and returns each one's position. A companion gets one that no sprite has, since
/// the styles also tell which pages an atlas needs.
std::map<StyleKey, uint32_t> add_styles(const Assets& assets, const Layout& layout,
                                        std::vector<fb::Style>& styles) {
  std::map<StyleKey, uint32_t> positions;
  for (size_t id = 0; id < assets.sprites.size(); ++id) {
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
  const Size size = sprite.size.value_or(placed.full);
  tables.sprites.emplace_back(names.add(sprite.name), sprite.index, style,
                              fb::Rect(u16(rect.x), u16(rect.y), u16(rect.width), u16(rect.height)),
                              size.width, size.height, sprite.origin_x, sprite.origin_y);
  tables.trims.emplace_back(u16(placed.left), u16(placed.top), u16(placed.full.width),
                            u16(placed.full.height));
  if (const auto& slice = sprite.slice) {
    tables.slices.emplace_back(id, u16(slice->left), u16(slice->top), u16(slice->right),
                               u16(slice->bottom));
  }
  for (const auto& [name, box] : sprite.boxes) {
    tables.boxes.emplace_back(id, names.add(name), box.x, box.y, box.width, box.height);
  }
}

bool is_trimmed(const Placement& placed) { return placed.rect.size() != placed.full; }

}  // namespace

SpriteTables sprite_tables(const Assets& assets, const Layout& layout, NamePool& names) {
  const std::vector<Placement>& placements = layout.placements;
  SpriteTables tables;
  const std::map<StyleKey, uint32_t> styles = add_styles(assets, layout, tables.styles);
  for (size_t id = 0; id < assets.sprites.size(); ++id) {
    const Sprite& sprite = assets.sprites[id];
    add_sprite(sprite, placements[id], styles.at(style_of(sprite, placements[id])), names, tables);
  }
  for (const Atlas& atlas : assets.atlases) {
    tables.atlases.emplace_back(names.add(atlas.name), atlas.first_sprite, atlas.sprite_count);
  }
  if (std::ranges::none_of(placements, is_trimmed)) tables.trims.clear();
  return tables;
}

}  // namespace baker
