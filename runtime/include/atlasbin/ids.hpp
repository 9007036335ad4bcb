// The types of the constants that `atlasbin bake --header` writes.
#pragma once

#include "animation.hpp"
#include "records.hpp"

namespace atlasbin {

/// In a file with the names that its header was made for, an id is an array index. In any other,
/// File::get() looks it up by name.
template <class T>
struct Id {
  uint32_t position = 0;
  uint64_t fingerprint = 0;  ///< Of the names among which `position` counts.
  const char* name = nullptr;
  const char* atlas = "";  ///< Of a sprite or an animation.
  int32_t index = 0;       ///< Of a sprite.

  constexpr bool operator==(const Id& other) const {
    return position == other.position && fingerprint == other.fingerprint;
  }
};
using SpriteId = Id<Sprite>;
using AtlasId = Id<Atlas>;
using FontId = Id<Font>;
using AnimationId = Id<Animation>;

/// Always looked up by name, since packing moves pages while no name changes.
struct PageId {
  std::string_view name;
  bool operator==(const PageId&) const = default;
};

/// Always looked up by name too.
struct GroupId {
  std::string_view name;
  bool operator==(const GroupId&) const = default;
};

/// And so is this. A bitmap font's has the size 0, so that it can be exported at another.
struct FaceId {
  std::string_view name;
  int32_t size = 0;
  bool operator==(const FaceId&) const = default;
};

}  // namespace atlasbin

template <class T>
struct std::hash<atlasbin::Id<T>> {
  size_t operator()(const atlasbin::Id<T>& id) const noexcept {
    return hash<uint64_t>()(id.fingerprint + id.position);
  }
};

template <>
struct std::hash<atlasbin::PageId> {
  size_t operator()(atlasbin::PageId id) const noexcept { return hash<string_view>()(id.name); }
};

template <>
struct std::hash<atlasbin::GroupId> {
  size_t operator()(atlasbin::GroupId id) const noexcept { return hash<string_view>()(id.name); }
};

template <>
struct std::hash<atlasbin::FaceId> {
  size_t operator()(atlasbin::FaceId id) const noexcept {
    return hash<string_view>()(id.name) + static_cast<size_t>(id.size);
  }
};
