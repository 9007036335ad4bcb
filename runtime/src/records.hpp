#pragma once

#include "index.hpp"

namespace atlasbin::detail {

/// Inline so that a look-up builds its result in place.
inline Sprite sprite_at(const Index& index, uint32_t id) {
  const fb::Sprite& stored = index.sprites[id];
  const fb::Style& style = index.styles[stored.style()];
  const fb::Rect& rect = stored.rect();
  const fb::Trim trim =
      index.trims.empty() ? fb::Trim(0, 0, rect.width(), rect.height()) : index.trims[id];
  const Rgb key{style.key_red(), style.key_green(), style.key_blue()};
  return {.name = index.text(stored.name()),
          .index = stored.index(),
          .id = id,
          .atlas = style.atlas(),
          .page = style.page(),
          .rect = {rect.x(), rect.y(), rect.width(), rect.height()},
          .size = {static_cast<int32_t>(stored.width()), static_cast<int32_t>(stored.height())},
          .origin = {stored.origin_x(), stored.origin_y()},
          .trim = {trim.left(), trim.top(), trim.full_width(), trim.full_height()},
          .scale = style.scale(),
          .key = style.has_key() != 0 ? std::optional(key) : std::nullopt};
}

}  // namespace atlasbin::detail
