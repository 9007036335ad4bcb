#include "diff/renames.hpp"

#include <algorithm>

#include "diff/sprite_pixels.hpp"
#include "read/sprite_hashes.hpp"

namespace baker {
namespace {

/// Having no pixels at all is no sign of a rename, so such a sprite gets no hash.
std::vector<std::optional<uint64_t>> hash_unmatched(const Sides& sides,
                                                    std::span<Change* const> changes) {
  std::vector<PartPair> parts;
  parts.reserve(changes.size());
  for (const Change* change : changes) {
    parts.push_back({pixels_of(sides.before, change->ids.old_id).part,
                     pixels_of(sides.after, change->ids.new_id).part});
  }
  std::vector<std::optional<uint64_t>> hashes(changes.size());
  visit_page_pairs(sides, parts, [&](auto positions, const Image& before, const Image& after) {
    const bool are_new = after.width() != 0;
    if (!are_new && before.width() == 0) return;
    std::vector<atlasbin::Sprite> sprites;
    for (const size_t i : positions) {
      const auto [was, is] =
          changes[i]->ids.records_in(sides.before->sprites(), sides.after->sprites());
      sprites.push_back(are_new ? is : was);
    }
    const bool is_data = (are_new ? sides.after : sides.before)->pages()[sprites.front().page].data;
    const auto found =
        hash_sprites(are_new ? after : before, sprites, sides.ignore_layout && !is_data);
    for (size_t i = 0; i < sprites.size(); ++i) {
      if (full_size_of(sprites[i]).area() != 0) hashes[positions[i]] = found[i];
    }
  });
  return hashes;
}

void make_rename(Change& removed, Change& added) {
  added.verb = Verb::renamed;
  added.renamed_from = removed.identity;
  added.ids.old_id = removed.ids.old_id;
  removed.ids = {};
}

}  // namespace

void find_renames(const Sides& sides, std::span<Change* const> changes) {
  const auto is_added = [](const Change* change) { return change->verb == Verb::added; };
  if (std::ranges::all_of(changes, is_added) || std::ranges::none_of(changes, is_added)) return;
  const auto hashes = hash_unmatched(sides, changes);

  std::map<uint64_t, std::pair<std::vector<Change*>, std::vector<Change*>>> removed_and_added;
  for (size_t i = 0; i < changes.size(); ++i) {
    if (!hashes[i]) continue;
    auto& [removed, added] = removed_and_added[*hashes[i]];
    (is_added(changes[i]) ? added : removed).push_back(changes[i]);
  }
  for (const auto& [hash, candidates] : removed_and_added) {
    const auto& [removed, added] = candidates;
    if (removed.size() == 1 && added.size() == 1) make_rename(*removed.front(), *added.front());
  }
}

}  // namespace baker
