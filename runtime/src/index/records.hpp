#pragma once

#include <algorithm>

#include "c/remainder.hpp"
#include "index/index.hpp"
#include "index/search.hpp"

namespace atlasbin::detail {

/// `id` must be in range.
template <class T>
T read(const Index& index, uint32_t id);
template <>
Sprite read(const Index& index, uint32_t id);
template <>
Atlas read(const Index& index, uint32_t id);
template <>
Page read(const Index& index, uint32_t id);
template <>
Font read(const Index& index, uint32_t id);
template <>
Animation read(const Index& index, uint32_t id);
template <>
Box read(const Index& index, uint32_t id);
template <>
Group read(const Index& index, uint32_t id);
template <>
Companion read(const Index& index, uint32_t id);

/// Null for a sprite that is no nine-slice.
const fb::Slice* find_slice(const Index& index, uint32_t sprite);
/// Null if the sprite has no such box.
const fb::Box* find_box(const Index& index, uint32_t sprite, std::string_view name);

/// The records with ids from `first` on.
template <class T>
List<T> list_of(const Index& index, size_t first, size_t count) {
  const auto reader = [](const Index& from, uint32_t start, uint32_t position) {
    return read<T>(from, start + position);
  };
  return {&index, reader, static_cast<uint32_t>(first), static_cast<uint32_t>(count)};
}

/// The records whose stored form has `wanted` as its key. `stored` is ordered by that key.
template <class T, class Stored, class KeyOf>
List<T> list_with(const Index& index, std::span<const Stored> stored, uint32_t wanted,
                  KeyOf key_of) {
  const auto found = records_with(stored, wanted, key_of);
  return list_of<T>(index, static_cast<size_t>(found.data() - stored.data()), found.size());
}

// The fields in which a C++ and a C sprite differ, for read_sprite().

inline void set_name_and_key(Sprite& sprite, std::string_view name, const fb::Style& style) {
  sprite.name = name;
  if (style.has_key() != 0) sprite.key = Rgb{style.key_red(), style.key_green(), style.key_blue()};
}

inline void set_name_and_key(atlasbin_sprite& sprite, std::string_view name,
                             const fb::Style& style) {
  sprite.name = name.data();
  sprite.has_key = style.has_key() != 0 ? 1 : 0;
  sprite.key[0] = style.key_red();
  sprite.key[1] = style.key_green();
  sprite.key[2] = style.key_blue();
}

inline void set_remainder(Sprite& sprite, DrawnSize remainder) {
  sprite.size_remainder = remainder;
}

inline void set_remainder(atlasbin_sprite& sprite, DrawnSize remainder) {
  c::stow_remainder(sprite, remainder);
}

/// Fills a C++ or a C sprite in place, since copying one costs as much as finding it.
template <class AnySprite>
inline void read_sprite(const Index& index, uint32_t id, AnySprite& sprite) {
  const fb::Sprite& stored = index.sprites[id];
  const fb::Style& style = index.styles[stored.style()];
  const fb::Rect& rect = stored.rect();
  set_name_and_key(sprite, index.text(stored.name()), style);
  sprite.index = stored.index();
  sprite.id = id;
  sprite.atlas = style.atlas();
  sprite.page = style.page();
  sprite.rect = {rect.x(), rect.y(), rect.width(), rect.height()};
  sprite.size = {static_cast<int32_t>(stored.width()), static_cast<int32_t>(stored.height())};
  sprite.origin = {stored.origin_x(), stored.origin_y()};
  if (index.trims.empty()) {
    sprite.trim = {0, 0, rect.width(), rect.height()};
  } else {
    const fb::Trim& trim = index.trims[id];
    sprite.trim = {trim.left(), trim.top(), trim.full_width(), trim.full_height()};
  }
  sprite.scale = style.scale();
  if (!index.size_remainders.empty()) set_remainder(sprite, index.size_remainder(id));
}

}  // namespace atlasbin::detail
