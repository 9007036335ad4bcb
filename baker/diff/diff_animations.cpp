#include "diff/diff_animations.hpp"

namespace baker {
namespace {

using atlasbin::Animation;

/// Sets an equal start and end aside first, so that one inserted frame is one change.
std::vector<FrameChange> changed_frames(std::span<const NamedFrame> before,
                                        std::span<const NamedFrame> after) {
  size_t start = 0;
  while (start < before.size() && start < after.size() && before[start] == after[start]) ++start;
  while (start < before.size() && start < after.size() && before.back() == after.back()) {
    before = before.first(before.size() - 1);
    after = after.first(after.size() - 1);
  }
  std::vector<FrameChange> changes;
  for (size_t number = start; number < std::max(before.size(), after.size()); ++number) {
    FrameChange change{number, {}, {}};
    if (number < before.size()) change.before = before[number];
    if (number < after.size()) change.after = after[number];
    if (change.before != change.after) changes.push_back(change);
  }
  return changes;
}

}  // namespace

std::vector<Change> diff_animations(const Sides& sides) {
  const auto key_in = [](const BakedFile& file) {
    return [&file](const Animation& animation) {
      return std::pair(file->atlases()[animation.atlas].name, animation.name);
    };
  };
  std::vector<Change> changes;
  for (Match ids : match(sides.before->animations(), key_in(sides.before),
                         sides.after->animations(), key_in(sides.after))) {
    const auto [was, is] = ids.records_in(sides.before->animations(), sides.after->animations());
    if (was.numbered) ids.old_id.reset();
    if (is.numbered) ids.new_id.reset();
    if (ids.in_neither()) continue;

    const auto [atlas, name] = ids.new_id ? key_in(sides.after)(is) : key_in(sides.before)(was);
    Change change = start_change(Subject::animation, ids, {atlas, name});
    if (ids.in_both()) {
      change.compare("passes", 1.0 * was.passes, 1.0 * is.passes);
      change.compare("next", next_of(*sides.before, was), next_of(*sides.after, is));
      change.frames = changed_frames(frames_of(*sides.before, was), frames_of(*sides.after, is));
    }
    if (change.has_difference()) changes.push_back(std::move(change));
  }
  return changes;
}

}  // namespace baker
