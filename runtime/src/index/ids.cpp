// Following the ids of a generated header, which may be older or newer than the file.
#include "index/records.hpp"

namespace atlasbin {
namespace {

/// `opening` is the File's own status.
template <class T, class Find>
Result<T> resolve(Status opening, List<T> list, const Id<T>& id, uint64_t fingerprint,
                  Find find_by_name) {
  const bool same_names = id.fingerprint == fingerprint;
  if (same_names && id.position < list.size()) return list[id.position];
  if (!same_names && id.name != nullptr) {
    if (Result<T> found = find_by_name()) return found;
  }
  if (opening != Status::ok) return opening;
  return same_names ? Status::out_of_range : Status::stale_id;
}

}  // namespace

Result<Sprite> File::get(SpriteId id) const {
  return resolve(status_, sprites(), id, index_->fingerprint,
                 [&] { return find(id.atlas, id.name, id.index); });
}

Result<Atlas> File::get(AtlasId id) const {
  return resolve(status_, atlases(), id, index_->fingerprint, [&] { return find_atlas(id.name); });
}

Result<Font> File::get(FontId id) const {
  return resolve(status_, fonts(), id, index_->fingerprint, [&] { return find_font(id.name); });
}

Result<Animation> File::get(AnimationId id) const {
  return resolve(status_, animations(), id, index_->animation_fingerprint,
                 [&] { return find_animation(id.atlas, id.name); });
}

Result<Page> File::get(PageId id) const {
  const Result<Page> found = find_page(id.name);
  return found ? found : failure(Status::stale_id);
}

Result<Group> File::get(GroupId id) const {
  const Result<Group> found = find_group(id.name);
  return found ? found : failure(Status::stale_id);
}

}  // namespace atlasbin
