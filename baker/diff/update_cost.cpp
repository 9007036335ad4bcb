#include "diff/update_cost.hpp"

#include <algorithm>
#include <set>

#include "index/index.hpp"

namespace baker {
namespace {

/// Reaches File's protected index(), for the checksums of all blocks, which games have no use for.
struct IndexAccess : atlasbin::File {
  static const atlasbin::detail::Index& of(const BakedFile& file) {
    return ((*file).*&IndexAccess::index)();
  }
};

std::span<const std::byte> bytes_before_payload(const atlasbin::detail::Index& index) {
  return index.mapping.first(index.mapping.size() - index.payload.size());
}

}  // namespace

UpdateCost update_cost(const Sides& sides) {
  const auto& before = IndexAccess::of(sides.before);
  const auto& after = IndexAccess::of(sides.after);
  UpdateCost cost{.file = {before.mapping.size(), after.mapping.size()},
                  .video = {sides.before.video_bytes(), sides.after.video_bytes()},
                  .patch = bytes_before_payload(after).size(),
                  // An index holds the checksum of every block.
                  .is_same_file = std::ranges::equal(bytes_before_payload(before),
                                                     bytes_before_payload(after))};

  std::set<std::pair<uint64_t, uint32_t>> at_hand;
  for (const auto& block : before.blocks) at_hand.emplace(block.checksum(), block.size());
  for (const auto& block : after.blocks) {
    if (at_hand.emplace(block.checksum(), block.size()).second) cost.patch += block.size();
  }
  return cost;
}

}  // namespace baker
