// Small signed bytes, in groups of 8 that each store only as many bits as their largest needs. That
// is the group's width, and also its size in bytes. format::mirror_group() has the layout.
#include "codec/packed.hpp"

#include <algorithm>
#include <array>

#include "codec/stream_reader.hpp"
#include "format.hpp"

namespace atlasbin::detail {
namespace {

using GroupBits = uint64_t;
static_assert(sizeof(GroupBits) == format::packed_group);

/// Keeps the last `width` bytes of a group.
constexpr auto group_masks = [] {
  std::array<GroupBits, sizeof(GroupBits) + 1> masks{};
  for (size_t width = 1; width < masks.size(); ++width) {
    masks[width] = ~GroupBits{0} << (64 - 8 * width);
  }
  return masks;
}();

/// Gives each value a byte of its own, and turns 0, 1, 2, 3 into 0, -1, 1, -2.
void finish_batch(const GroupBits* __restrict groups, uint8_t* __restrict out) {
  for (size_t i = 0; i < batch / sizeof(GroupBits); ++i) {
    GroupBits bits = format::mirror_group(groups[i]);
    const GroupBits signs = bits & 0x0101010101010101;
    bits = (bits ^ signs) >> 1 ^ ((signs << 8) - signs);
    std::memcpy(out + i * sizeof bits, &bits, sizeof bits);
  }
}

}  // namespace

std::optional<size_t> unpack_groups(Stream width_pairs, Stream stored, std::span<uint8_t> out,
                                    size_t vector_size) {
  return with_vectors(vector_size, [=](auto /*vector*/) -> std::optional<size_t> {
    const auto too_wide = [](uint8_t pair) { return ((pair & 15) > 8) | (pair >= 9 << 4); };
    const size_t size = total(width_pairs, [](uint8_t pair) { return (pair & 15) + (pair >> 4); });
    if (size > stored.size() || total(width_pairs, too_wide) != 0) return std::nullopt;

    const uint8_t* before = stored.data() - sizeof(GroupBits);
    const auto next_group = [&](size_t width) {
      GroupBits bits = 0;
      std::memcpy(&bits, before += width, sizeof bits);
      return bits & group_masks[width];
    };
    constexpr size_t stretch = 16 * batch;
    for (size_t first = 0; first < out.size(); first += stretch) {
      const size_t count = std::min(stretch, out.size() - first);
      alignas(64) std::array<GroupBits, stretch / sizeof(GroupBits)> groups;
      const uint8_t* pair = &width_pairs[first / sizeof(GroupBits) / 2];
      for (size_t at = 0; at < count; at += batch) {
        GroupBits* group = &groups[at / sizeof(GroupBits)];
        repeat<batch / sizeof(GroupBits) / 2>([&](size_t /*turn*/) {
          const size_t widths = *pair++;
          *group++ = next_group(widths & 15);
          *group++ = next_group(widths >> 4);
        });
      }
      for (size_t at = 0; at < count; at += batch) {
        finish_batch(&groups[at / sizeof(GroupBits)], &out[first + at]);
      }
    }
    return size;
  });
}

}  // namespace atlasbin::detail
