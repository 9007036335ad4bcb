// Finding records by name.
#include "lookup.hpp"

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

bool is_in_atlas(const Index& index, uint32_t sprite, const std::string_view* atlas) {
  return atlas == nullptr || index.text(atlas_of(index, sprite).name()) == *atlas;
}

bool is_name_at(const Index& index, uint64_t offset, std::string_view name) {
  return offset + name.size() < index.names.size() &&
         name == std::string_view(&index.names[static_cast<size_t>(offset)], name.size());
}

/// The first slot under `hash` whose sprite has `name`, and `atlas` if given; else slot::empty.
inline uint32_t probe(const Index& index, uint64_t hash, std::string_view name,
                      const std::string_view* atlas) {
  const size_t last = index.slots.size() - 1;
  for (size_t step = 0; step < index.slots.size(); ++step) {
    const fb::Slot& candidate = index.slots[static_cast<size_t>(hash + step) & last];
    const uint32_t entry = candidate.entry();
    const uint32_t sprite = entry & slot::sprite_mask;
    if (sprite >= index.sprites.size()) break;  // As in an empty slot.
    if ((entry & slot::tag_mask) == slot::tag(hash) &&
        is_name_at(index, candidate.name_offset(), name) &&
        index.sprites[sprite].name().length() == name.size() && is_in_atlas(index, sprite, atlas))
        [[likely]] {
      return entry;
    }
  }
  return slot::empty;
}

/// Finishes a look-up that has an atlas to check, or whose first probe found no single sprite.
Result<uint32_t> first_frame_in(const Index& index, const std::string_view* atlas,
                                std::string_view name, uint64_t hash, uint32_t entry) {
  if (entry != slot::empty && (entry & slot::shared_bit) != 0) {
    if (atlas == nullptr) return Status::ambiguous;
    entry = probe(index, format::shared_name_hash(hash, *atlas), name, atlas);
  }
  const uint32_t sprite = entry & slot::sprite_mask;
  if (entry == slot::empty || !is_in_atlas(index, sprite, atlas)) return Status::not_found;
  return sprite;
}

/// Where a name's frames start. Without an atlas, the name must be in only one.
inline Result<uint32_t> first_frame(const Index& index, const std::string_view* atlas,
                                    std::string_view name) {
  const uint64_t hash = format::name_hash(name);
  const uint32_t entry = probe(index, hash, name, nullptr);
  if (atlas == nullptr && (entry & slot::shared_bit) == 0) [[likely]]
    return entry & slot::sprite_mask;
  return first_frame_in(index, atlas, name, hash, entry);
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

Result<Sprite> sprite_for(const Index& index, Result<uint32_t> id) {
  Result<Sprite> result = id.status();
  if (id) detail::read_sprite(index, *id, *result);
  return result;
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

Result<uint32_t> detail::find_sprite(const Index& index, const std::string_view* atlas,
                                     std::string_view name, int32_t wanted) {
  const Result<uint32_t> first = first_frame(index, atlas, name);
  if (!first || index.sprites[*first].index() == wanted) return first;
  return frame_with_index(index, *first, wanted);
}

Result<Sprite> File::find(std::string_view name, int32_t index) const {
  return sprite_for(*index_, detail::find_sprite(*index_, nullptr, name, index));
}

Result<Sprite> File::find(std::string_view atlas, std::string_view name, int32_t index) const {
  return sprite_for(*index_, detail::find_sprite(*index_, &atlas, name, index));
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
