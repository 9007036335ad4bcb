// Finding records by name.
#include <algorithm>

#include "format.hpp"
#include "records.hpp"

namespace atlasbin {
namespace {

using detail::Index;
namespace slot = format::slot;

const fb::Atlas& atlas_of(const Index& index, uint32_t sprite) {
  return index.atlases[index.styles[index.sprites[sprite].style()].atlas()];
}

/// The first slot under `hash` whose sprite is accepted, or slot::empty.
template <class Accept>
uint32_t probe(const Index& index, uint64_t hash, Accept accept) {
  const size_t size = index.slots.size();
  for (size_t step = 0; step < size; ++step) {
    const uint32_t entry = index.slots[static_cast<size_t>(hash + step) & (size - 1)];
    const uint32_t sprite = entry & slot::sprite_mask;
    if (sprite >= index.sprites.size()) break;  // As in an empty slot.
    if ((entry & slot::tag_mask) == slot::tag(hash) && accept(sprite)) return entry;
  }
  return slot::empty;
}

/// Where a name's frames start. Without an atlas, the name must be in only one.
inline Result<uint32_t> first_frame(const Index& index, const std::string_view* atlas,
                                    std::string_view name) {
  const auto has_name = [&](uint32_t id) { return index.text(index.sprites[id].name()) == name; };
  const auto in_atlas = [&](uint32_t id) {
    return atlas == nullptr || index.text(atlas_of(index, id).name()) == *atlas;
  };
  const uint64_t hash = format::name_hash(name);
  uint32_t entry = probe(index, hash, has_name);
  if (entry == slot::empty) return Status::not_found;

  if ((entry & slot::shared_bit) == 0) {
    if (!in_atlas(entry & slot::sprite_mask)) return Status::not_found;
  } else {
    if (atlas == nullptr) return Status::ambiguous;
    entry = probe(index, format::shared_name_hash(hash, *atlas),
                  [&](uint32_t id) { return has_name(id) && in_atlas(id); });
    if (entry == slot::empty) return Status::not_found;
  }
  return entry & slot::sprite_mask;
}

/// The sprites from `first` on that have its atlas and name. Equal names have equal offsets.
std::span<const fb::Sprite> frames_from(const Index& index, uint32_t first) {
  const fb::Atlas& atlas = atlas_of(index, first);
  const auto rest = index.sprites.first(atlas.first_sprite() + atlas.sprite_count()).subspan(first);
  const auto end = std::partition_point(rest.begin(), rest.end(), [&](const fb::Sprite& sprite) {
    return sprite.name().offset() == rest.front().name().offset();
  });
  return {rest.begin(), end};
}

Result<uint32_t> frame_with_index(const Index& index, uint32_t first, int32_t wanted) {
  const auto frames = frames_from(index, first);
  const auto found =
      std::partition_point(frames.begin(), frames.end(),
                           [&](const fb::Sprite& frame) { return frame.index() < wanted; });
  if (found == frames.end() || found->index() != wanted) return Status::not_found;
  return first + static_cast<uint32_t>(found - frames.begin());
}

Result<Sprite> find_sprite(const Index& index, const std::string_view* atlas, std::string_view name,
                           int32_t wanted) {
  Result<uint32_t> id = first_frame(index, atlas, name);
  if (id && index.sprites[*id].index() != wanted) id = frame_with_index(index, *id, wanted);
  if (!id) return id.status();
  return detail::sprite_at(index, *id);
}

Result<List<Sprite>> find_frames(const Index& index, const std::string_view* atlas,
                                 std::string_view name) {
  const Result<uint32_t> first = first_frame(index, atlas, name);
  if (!first) return first.status();
  return List<Sprite>(&index, *first, static_cast<uint32_t>(frames_from(index, *first).size()));
}

template <class T, class Stored>
Result<T> find_sorted(const Index& index, std::span<const Stored> records, std::string_view name) {
  const auto found =
      std::partition_point(records.begin(), records.end(),
                           [&](const Stored& record) { return index.text(record.name()) < name; });
  if (found == records.end() || index.text(found->name()) != name) return Status::not_found;
  return detail::read<T>(index, static_cast<uint32_t>(found - records.begin()));
}

}  // namespace

Result<Sprite> File::find(std::string_view name, int32_t index) const {
  return find_sprite(*index_, nullptr, name, index);
}

Result<Sprite> File::find(std::string_view atlas, std::string_view name, int32_t index) const {
  return find_sprite(*index_, &atlas, name, index);
}

Result<List<Sprite>> File::frames(std::string_view name) const {
  return find_frames(*index_, nullptr, name);
}

Result<List<Sprite>> File::frames(std::string_view atlas, std::string_view name) const {
  return find_frames(*index_, &atlas, name);
}

Result<List<Sprite>> File::frames(SpriteId any_frame) const {
  const Result<Sprite> sprite = get(any_frame);
  if (!sprite) return sprite.status();
  return frames(atlases()[sprite->atlas].name, sprite->name);
}

Result<Atlas> File::find_atlas(std::string_view name) const {
  return find_sorted<Atlas>(*index_, index_->atlases, name);
}

Result<Page> File::find_page(std::string_view name) const {
  return find_sorted<Page>(*index_, index_->pages, name);
}

Result<Font> File::find_font(std::string_view name) const {
  return find_sorted<Font>(*index_, index_->fonts, name);
}

}  // namespace atlasbin
