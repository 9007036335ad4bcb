// Finding records by name. Sprites have a perfect hash table, whose entry for a name is its first
// frame. If several atlases hold the name, that entry is marked as shared, and each atlas has one
// of its own under a hash of both names. Other records are ordered by name, and found by bisection.
#include "index/lookup.hpp"

#include <algorithm>

#include "format.hpp"
#include "index/records.hpp"

namespace atlasbin {
namespace {

using detail::Index;
namespace table = format::name_table;

const fb::Atlas& atlas_of(const Index& index, uint32_t sprite) {
  return index.atlases[index.styles[index.sprites[sprite].style()].atlas()];
}

bool is_name_at(const Index& index, uint64_t offset, std::string_view name) {
  return offset + name.size() < index.names.size() &&
         name == std::string_view(&index.names[static_cast<size_t>(offset)], name.size());
}

/// The entry under `hash` if its sprite has `name`; else table::empty.
inline uint32_t entry_for(const Index& index, uint64_t hash, std::string_view name) {
  if (index.slots.empty()) return table::empty;
  const uint16_t pilot = index.pilots[table::scaled(hash, index.pilots.size())];
  const fb::Slot& slot = index.slots[table::slot_of(hash, pilot, index.slots.size())];
  const uint32_t sprite = slot.entry() & ~table::shared_bit;
  const bool matches = sprite < index.sprites.size() &&
                       is_name_at(index, slot.name_offset(), name) &&
                       index.sprites[sprite].name().length() == name.size();
  return matches ? slot.entry() : table::empty;
}

/// Finishes a look-up that has an atlas to check, or whose first entry is no single sprite.
Result<uint32_t> first_frame_in(const Index& index, const std::string_view* atlas,
                                std::string_view name, uint64_t hash, uint32_t entry) {
  if (entry == table::empty) return Status::not_found;
  if (atlas == nullptr) return Status::ambiguous;
  if ((entry & table::shared_bit) != 0) {
    entry = entry_for(index, format::shared_name_hash(hash, *atlas), name);
  }
  const uint32_t sprite = entry & ~table::shared_bit;
  if (entry == table::empty || index.text(atlas_of(index, sprite).name()) != *atlas) {
    return Status::not_found;
  }
  return sprite;
}

/// Where a name's frames start. Without an atlas, the name must be in only one.
inline Result<uint32_t> first_frame(const Index& index, const std::string_view* atlas,
                                    std::string_view name) {
  const uint64_t hash = format::name_hash(name);
  const uint32_t entry = entry_for(index, hash, name);
  if (atlas == nullptr && (entry & table::shared_bit) == 0) return entry;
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

Result<Sprite> sprite_for(const Index& index, uint32_t id, Status status) {
  if (status != Status::ok) return status;
  Sprite sprite;
  detail::read_sprite(index, id, sprite);
  return sprite;
}

Result<List<Sprite>> find_frames(const Index& index, const std::string_view* atlas,
                                 std::string_view name) {
  const Result<uint32_t> first = first_frame(index, atlas, name);
  if (!first) return first.status();
  return detail::list_of<Sprite>(index, *first, frames_from(index, *first).size());
}

/// Searches `count` records that lie `size` bytes apart, and start with their names. Gives `count`
/// if none has `name`. One copy of this serves every kind of record.
size_t position_of(const Index& index, const void* records, size_t size, size_t count,
                   std::string_view name) {
  for (size_t low = 0, high = count; low < high;) {
    const size_t middle = (low + high) / 2;
    const void* record = static_cast<const std::byte*>(records) + middle * size;
    const int order = index.text(*static_cast<const fb::Name*>(record)).compare(name);
    if (order == 0) return middle;
    if (order < 0) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return count;
}

template <class T, class Stored>
Result<T> find_sorted(const Index& index, std::span<const Stored> records, std::string_view name,
                      Status missing) {
  const size_t found = position_of(index, records.data(), sizeof(Stored), records.size(), name);
  if (found == records.size()) return missing;
  return detail::read<T>(index, static_cast<uint32_t>(found));
}

/// The ids of the animations that have `name`, in the order of their atlases.
std::span<const uint32_t> animations_named(const Index& index, std::string_view name) {
  const auto name_of = [&](uint32_t id) { return index.text(index.animations[id].name()); };
  const auto ids = index.animations_by_name;
  const auto first =
      std::partition_point(ids.begin(), ids.end(), [&](uint32_t id) { return name_of(id) < name; });
  return {first,
          std::partition_point(first, ids.end(), [&](uint32_t id) { return name_of(id) == name; })};
}

}  // namespace

Result<uint32_t> detail::find_sprite(const Index& index, const std::string_view* atlas,
                                     std::string_view name, int32_t wanted) {
  const Result<uint32_t> first = first_frame(index, atlas, name);
  if (!first || index.sprites[*first].index() == wanted) return first;
  return frame_with_index(index, *first, wanted);
}

Result<Sprite> File::find(std::string_view name, int32_t index) const {
  const Result<uint32_t> id = detail::find_sprite(*index_, nullptr, name, index);
  return sprite_for(*index_, *id, failure(id.status()));
}

Result<Sprite> File::find(std::string_view atlas, std::string_view name, int32_t index) const {
  const Result<uint32_t> id = detail::find_sprite(*index_, &atlas, name, index);
  return sprite_for(*index_, *id, failure(id.status()));
}

Result<List<Sprite>> File::frames(std::string_view name) const {
  if (status_ != Status::ok) return status_;
  return find_frames(*index_, nullptr, name);
}

Result<List<Sprite>> File::frames(std::string_view atlas, std::string_view name) const {
  if (status_ != Status::ok) return status_;
  return find_frames(*index_, &atlas, name);
}

Result<List<Sprite>> File::frames(SpriteId any_frame) const {
  const Result<Sprite> sprite = get(any_frame);
  if (!sprite) return sprite.status();
  return frames(atlases()[sprite->atlas].name, sprite->name);
}

Result<Atlas> File::find_atlas(std::string_view name) const {
  return find_sorted<Atlas>(*index_, index_->atlases, name, failure(Status::not_found));
}

Result<Page> File::find_page(std::string_view name) const {
  return find_sorted<Page>(*index_, index_->pages, name, failure(Status::not_found));
}

Result<Font> File::find_font(std::string_view name) const {
  return find_sorted<Font>(*index_, index_->fonts, name, failure(Status::not_found));
}

Result<Group> File::find_group(std::string_view name) const {
  return find_sorted<Group>(*index_, index_->groups, name, failure(Status::not_found));
}

Result<Page> File::find_companion(uint32_t page, std::string_view suffix) const {
  for (const Companion& companion : companions(page)) {
    if (companion.suffix == suffix) return detail::read<Page>(*index_, companion.page);
  }
  return failure(Status::not_found);
}

Result<Animation> File::find_animation(std::string_view name) const {
  const auto ids = animations_named(*index_, name);
  if (ids.size() != 1) return ids.empty() ? failure(Status::not_found) : Status::ambiguous;
  return detail::read<Animation>(*index_, ids.front());
}

Result<Animation> File::find_animation(std::string_view atlas, std::string_view name) const {
  const auto atlas_name = [&](uint32_t id) {
    return index_->text(index_->atlases[index_->playback(id).atlas()].name());
  };
  const auto ids = animations_named(*index_, name);
  const auto found = std::ranges::lower_bound(ids, atlas, {}, atlas_name);
  if (found == ids.end() || atlas_name(*found) != atlas) return failure(Status::not_found);
  return detail::read<Animation>(*index_, *found);
}

const fb::Box* detail::find_box(const Index& index, uint32_t sprite, std::string_view name) {
  const auto boxes =
      records_with(index.boxes, sprite, [](const fb::Box& box) { return box.sprite(); });
  const auto name_of = [&](const fb::Box& box) { return index.text(box.name()); };
  const auto found = std::ranges::lower_bound(boxes, name, {}, name_of);
  return found != boxes.end() && name_of(*found) == name ? &*found : nullptr;
}

Result<Box> File::find_box(const Sprite& sprite, std::string_view name) const {
  const fb::Box* found = detail::find_box(*index_, sprite.id, name);
  if (found == nullptr) return failure(Status::not_found);
  return detail::read<Box>(*index_, static_cast<uint32_t>(found - index_->boxes.data()));
}

}  // namespace atlasbin
