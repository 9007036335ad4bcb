// What the writer and the reader of texel blocks share. README.md explains the transforms.
#pragma once

#include <cstddef>
#include <cstdint>

namespace atlasbin::format {

/// Takes `fresh` units as they are stored, then repeats `length` units from `distance` back. The
/// distance is even, and at least the length.
struct TexelStroke {
  using Unit = uint32_t;
  static constexpr size_t max_fresh = 255, max_length = 511, max_distance = 65534;

  uint32_t bits;

  static constexpr TexelStroke of(size_t fresh, size_t length, size_t distance) {
    return {static_cast<uint32_t>(fresh | length << 8 | distance << 16)};
  }
  constexpr size_t fresh() const { return bits & max_fresh; }
  constexpr size_t length() const { return bits >> 8 & max_length; }
  constexpr size_t distance() const { return bits >> 16 & max_distance; }
};

/// `texel_groups` sorts a band's 16-byte pieces into groups, and stores their halves apart.
inline constexpr size_t texel_group_count = 9;
inline constexpr size_t texel_group_half = 8;

}  // namespace atlasbin::format
