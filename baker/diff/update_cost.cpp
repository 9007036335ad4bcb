#include "diff/update_cost.hpp"

#include <algorithm>
#include <set>

#include "index/index.hpp"
#include "read/page_facts.hpp"

namespace baker {
namespace {

/// The table of blocks, which covers fonts too, is no part of what a game sees of a File.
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
                  .video = {video_bytes_of(*sides.before), video_bytes_of(*sides.after)},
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
