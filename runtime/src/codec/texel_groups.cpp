// The sorted form has each texel block's group number, and then for each group in turn the first
// halves of its blocks and their second halves.
#include "codec/texel_groups.hpp"

#include <array>

#include "texel_transforms.hpp"

namespace atlasbin::detail {

bool ungroup_texels(std::span<const std::byte> sorted, std::span<std::byte> band) {
  constexpr size_t half = format::texel_group_half;
  const auto groups = sorted.first(band.size() / (2 * half));
  std::array<size_t, format::texel_group_count> counts{};
  for (const std::byte group : groups) {
    if (static_cast<size_t>(group) >= counts.size()) return false;
    ++counts[static_cast<size_t>(group)];
  }
  std::array<const std::byte*, format::texel_group_count> next{sorted.data() + groups.size()};
  for (size_t group = 1; group < next.size(); ++group) {
    next[group] = next[group - 1] + 2 * half * counts[group - 1];
  }
  for (size_t i = 0; i < groups.size(); ++i) {
    const auto group = static_cast<size_t>(groups[i]);
    std::memcpy(&band[2 * i * half], next[group], half);
    std::memcpy(&band[(2 * i + 1) * half], next[group] + half * counts[group], half);
    next[group] += half;
  }
  return true;
}

}  // namespace atlasbin::detail
