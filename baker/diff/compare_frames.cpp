// Two frames are cut into rects: the one that both kept, and strips that only one kept, which are
// compared with transparency. Rects that have the same pages and moved equally far are compared
// together, so overlapping sprites on a sheet that was renamed or shifted cost no more than it.
#include "diff/compare_frames.hpp"

#include "diff/compare_rects.hpp"

namespace baker {
namespace {

/// What lies above, below, left and right of `hole`, which is within `rect` or else empty.
std::array<Rect, 4> strips_around(const Rect& rect, const Rect& hole) {
  if (hole.empty()) return {rect};
  return {Rect{rect.x, rect.y, rect.width, hole.y - rect.y},
          Rect{rect.x, hole.bottom(), rect.width, rect.bottom() - hole.bottom()},
          Rect{rect.x, hole.y, hole.x - rect.x, hole.height},
          Rect{hole.right(), hole.y, rect.right() - hole.right(), hole.height}};
}

PagePart on_page(const SpritePixels& pixels, const Rect& in_frame) {
  const Rect& rect = pixels.part.rect;
  return {pixels.part.page, in_frame.moved(rect.x - pixels.left, rect.y - pixels.top)};
}

Rect common_frame(const FramePair& pair) {
  return {0, 0, std::min(pair.before.full.width, pair.after.full.width),
          std::min(pair.before.full.height, pair.after.full.height)};
}

void add_parts(const FramePair& pair, std::vector<PartPair>& parts) {
  const Rect both = intersection(pair.before.kept(), pair.after.kept());
  if (!both.empty()) parts.push_back({on_page(pair.before, both), on_page(pair.after, both)});
  if (pair.kept_only) return;
  for (const SpritePixels* side : {&pair.before, &pair.after}) {
    for (const Rect& strip : strips_around(intersection(side->kept(), common_frame(pair)), both)) {
      if (strip.empty()) continue;
      const PagePart part = on_page(*side, strip);
      const PagePart blank{std::nullopt, part.rect};
      parts.push_back(side == &pair.before ? PartPair{part, blank} : PartPair{blank, part});
    }
  }
}

struct Move {
  std::tuple<int32_t, int32_t, PixelRule> how;  ///< How far across and down, and what counts.
  size_t part;
};

std::vector<std::span<const Move>> sets_that_moved_alike(std::span<Move> moves) {
  std::ranges::sort(moves, {}, &Move::how);
  std::vector<std::span<const Move>> sets;
  for (; !moves.empty(); moves = moves.subspan(sets.back().size())) {
    const auto differs = [&](const Move& move) { return move.how != moves.front().how; };
    sets.emplace_back(moves.begin(), std::ranges::find_if(moves, differs));
  }
  return sets;
}

/// All of the change that the frames' sizes tell.
PixelChange change_of_size(const FramePair& pair) {
  const size_t common = common_frame(pair).size().area();
  PixelChange change{pair.before.full.area() + pair.after.full.area() - common};
  if (!pair.kept_only) change.add_missing(change.area - common);
  return change;
}

}  // namespace

std::vector<PixelChange> compare_frames(const Sides& sides, std::span<const FramePair> frames) {
  std::vector<PartPair> parts;
  std::vector<size_t> frame_of_part;
  for (size_t frame = 0; frame < frames.size(); ++frame) {
    add_parts(frames[frame], parts);
    frame_of_part.resize(parts.size(), frame);
  }

  std::vector<PixelChange> of_parts(parts.size());
  visit_page_pairs(sides, parts, [&](auto positions, const Image& before, const Image& after) {
    std::vector<Move> moves;
    for (const size_t i : positions) {
      const Rect& from = parts[i].before.rect;
      const Rect& to = parts[i].after.rect;
      moves.push_back({{to.x - from.x, to.y - from.y, frames[frame_of_part[i]].rule}, i});
    }
    const std::vector<std::span<const Move>> sets = sets_that_moved_alike(moves);
    sides.after.workers().for_each(sets.size(), [&](size_t number) {
      const std::span<const Move> set = sets[number];
      const auto& [across, down, rule] = set.front().how;
      std::vector<Rect> rects(set.size());
      std::ranges::transform(set, rects.begin(),
                             [&](const Move& move) { return parts[move.part].before.rect; });
      for (size_t i = 0;
           const PixelChange& change : compare_rects({before, after, across, down, rule}, rects)) {
        of_parts[set[i++].part] = change;
      }
    });
  });

  std::vector<PixelChange> changes(frames.size());
  std::ranges::transform(frames, changes.begin(), change_of_size);
  for (size_t i = 0; i < parts.size(); ++i) changes[frame_of_part[i]].add(of_parts[i]);
  return changes;
}

}  // namespace baker
