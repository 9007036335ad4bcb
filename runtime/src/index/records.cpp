// Reading records by position.
#include "index/records.hpp"

namespace atlasbin {
namespace detail {

template <>
Sprite read(const Index& index, uint32_t id) {
  Sprite sprite;
  read_sprite(index, id, sprite);
  return sprite;
}

template <>
Atlas read(const Index& index, uint32_t id) {
  const fb::Atlas& atlas = index.atlases[id];
  return {index.text(atlas.name()), id, atlas.first_sprite(), atlas.sprite_count()};
}

template <>
Page read(const Index& index, uint32_t id) {
  const fb::Page& page = index.pages[id];
  return {index.text(page.name()), id, page.width(), page.height(), block_count(page)};
}

template <>
Font read(const Index& index, uint32_t id) {
  const fb::Font& font = index.fonts[id];
  return {index.text(font.name()), id, font.size()};
}

}  // namespace detail

namespace {

template <class T, class Stored>
List<T> list_of(const detail::Index* index, std::span<const Stored> records) {
  return {index, 0, static_cast<uint32_t>(records.size())};
}

template <class T>
Result<T> get_from(List<T> list, Id<T> id, uint64_t fingerprint) {
  if (id.fingerprint != fingerprint) return Status::stale_id;
  if (id.position >= list.size()) return Status::out_of_range;
  return list[id.position];
}

}  // namespace

List<Atlas> File::atlases() const { return list_of<Atlas>(index_, index_->atlases); }
List<Font> File::fonts() const { return list_of<Font>(index_, index_->fonts); }
List<Page> File::pages() const { return list_of<Page>(index_, index_->pages); }
List<Sprite> File::sprites() const { return list_of<Sprite>(index_, index_->sprites); }

List<Sprite> File::sprites(const Atlas& atlas) const {
  // `atlas` may come from another file.
  if (uint64_t{atlas.first_sprite} + atlas.sprite_count > index_->sprites.size()) return {};
  return {index_, atlas.first_sprite, atlas.sprite_count};
}

Result<Sprite> File::get(SpriteId id) const { return get_from(sprites(), id, index_->fingerprint); }
Result<Atlas> File::get(AtlasId id) const { return get_from(atlases(), id, index_->fingerprint); }
Result<Font> File::get(FontId id) const { return get_from(fonts(), id, index_->fingerprint); }

}  // namespace atlasbin
