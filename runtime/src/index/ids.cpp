// Following the ids of a generated header, which may be older or newer than the file.
#include "index/records.hpp"

namespace atlasbin {
namespace {

template <class T>
Result<T> unless_gone(Result<T> found) {
  return found ? found : Status::stale_id;
}

template <class T, class Find>
Result<T> resolve(List<T> list, const Id<T>& id, uint64_t fingerprint, Find find_by_name) {
  if (id.fingerprint != fingerprint) {
    return id.name != nullptr ? unless_gone(find_by_name()) : Status::stale_id;
  }
  if (id.position >= list.size()) return Status::out_of_range;
  return list[id.position];
}

}  // namespace

Result<Sprite> File::get(SpriteId id) const {
  return resolve(sprites(), id, index_->fingerprint,
                 [&] { return find(id.atlas, id.name, id.index); });
}

Result<Atlas> File::get(AtlasId id) const {
  return resolve(atlases(), id, index_->fingerprint, [&] { return find_atlas(id.name); });
}

Result<Font> File::get(FontId id) const {
  return resolve(fonts(), id, index_->fingerprint, [&] { return find_font(id.name); });
}

Result<Animation> File::get(AnimationId id) const {
  return resolve(animations(), id, index_->animation_fingerprint,
                 [&] { return find_animation(id.atlas, id.name); });
}

Result<Page> File::get(PageId id) const { return unless_gone(find_page(id.name)); }

}  // namespace atlasbin
