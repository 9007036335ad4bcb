// Reading records by position.
#include "index/records.hpp"

#include "format.hpp"

namespace atlasbin {
namespace detail {
namespace {

/// Formats 1 and 2 have no digests, so their pages go by the bytes that are stored.
uint64_t digest_of(const Index& index, uint32_t id, uint32_t blocks) {
  if (!index.page_digests.empty()) return index.page_digests[id];
  const fb::Page& page = index.pages[id];
  uint64_t digest = format::digest_with(0, page.width() | uint32_t{page.height()} << 16);
  for (uint32_t block = 0; block < blocks; ++block) {
    digest = format::digest_with(digest, index.record_of_block(id, block).checksum());
  }
  return digest;
}

}  // namespace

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
  const fb::PageSpec spec = index.spec(id);
  const bool holds_file = spec.format() == fb::PageFormat::original && page.width() != 0;
  const uint32_t blocks = block_count(page, spec.levels());
  return {index.text(page.name()),
          id,
          page.width(),
          page.height(),
          blocks,
          static_cast<PageFormat>(spec.format()),
          spec.levels(),
          spec.packed() != 0,
          spec.data() != 0,
          holds_file ? index.record_of_block(id, 0).size() : 0,
          digest_of(index, id, blocks)};
}

template <>
Group read(const Index& index, uint32_t id) {
  const fb::Group& group = index.groups[id];
  return {index.text(group.name()), id, group.page_count()};
}

template <>
Companion read(const Index& index, uint32_t id) {
  const fb::Companion& companion = index.companions[id];
  return {index.text(companion.suffix()), companion.twin()};
}

template <>
Font read(const Index& index, uint32_t id) {
  const fb::Font& font = index.fonts[id];
  return {index.text(font.name()), id, font.size()};
}

template <>
Animation read(const Index& index, uint32_t id) {
  const fb::Animation& animation = index.animations[id];
  const fb::Playback& playback = index.playback(id);
  const auto next = playback.next() != format::none ? std::optional(playback.next()) : std::nullopt;
  return {index.text(animation.name()),
          id,
          playback.atlas(),
          animation.frame_count(),
          playback.passes(),
          next,
          playback.numbered() != 0};
}

template <>
Box read(const Index& index, uint32_t id) {
  const fb::Box& box = index.boxes[id];
  return {index.text(box.name()), {box.x(), box.y(), box.width(), box.height()}};
}

const fb::Slice* find_slice(const Index& index, uint32_t sprite) {
  return record_with(index.slices, sprite, [](const fb::Slice& slice) { return slice.sprite(); });
}

}  // namespace detail

using detail::list_of;
using detail::list_with;

List<Atlas> File::atlases() const { return list_of<Atlas>(*index_, 0, index_->atlases.size()); }
List<Font> File::fonts() const { return list_of<Font>(*index_, 0, index_->fonts.size()); }
List<Group> File::groups() const { return list_of<Group>(*index_, 0, index_->groups.size()); }
List<Page> File::pages() const { return list_of<Page>(*index_, 0, index_->pages.size()); }
List<Sprite> File::sprites() const { return list_of<Sprite>(*index_, 0, index_->sprites.size()); }

List<Sprite> File::sprites(const Atlas& atlas) const {
  // `atlas` may come from another file.
  if (uint64_t{atlas.first_sprite} + atlas.sprite_count > index_->sprites.size()) return {};
  return list_of<Sprite>(*index_, atlas.first_sprite, atlas.sprite_count);
}

List<Page> File::pages(const Group& group) const {
  // `group` may be empty, or come from another file.
  if (group.id >= index_->groups.size() || group.page_count == 0) return {};
  const auto reader = [](const detail::Index& index, uint32_t start, uint32_t position) {
    return detail::read<Page>(index, index.group_pages[start + position]);
  };
  const fb::Group& stored = index_->groups[group.id];
  return {index_, reader, stored.first(), stored.page_count()};
}

List<Companion> File::companions(uint32_t page) const {
  return list_with<Companion>(*index_, index_->companions, page,
                              [](const fb::Companion& companion) { return companion.page(); });
}

List<Animation> File::animations() const {
  return list_of<Animation>(*index_, 0, index_->animations.size());
}

List<Animation> File::animations(const Atlas& atlas) const {
  if (atlas.sprite_count == 0) return {};
  return list_with<Animation>(*index_, index_->animations, atlas.id,
                              [&](const fb::Animation& animation) {
                                return index_->playbacks[animation.playback()].atlas();
                              });
}

List<Box> File::boxes(const Sprite& sprite) const {
  return list_with<Box>(*index_, index_->boxes, sprite.id,
                        [](const fb::Box& box) { return box.sprite(); });
}

Result<Insets> File::slice(const Sprite& sprite) const {
  const fb::Slice* found = detail::find_slice(*index_, sprite.id);
  if (found == nullptr) return failure(Status::not_found);
  return Insets{found->left(), found->top(), found->right(), found->bottom()};
}

}  // namespace atlasbin
