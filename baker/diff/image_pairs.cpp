#include "diff/image_pairs.hpp"

#include <algorithm>
#include <utility>

namespace baker {
namespace {

/// Old pages are held up to this size, and the new pages that they need pass by once for each lot.
constexpr size_t most_held_bytes = size_t{128} << 20;

/// Where a sprite's pixels come from.
struct Source {
  std::optional<uint32_t> page;
  Rect rect;
  int32_t left = 0, top = 0;
  Size full;
  auto operator<=>(const Source&) const = default;

  Image cut_from(const Image& pixels) const {
    Image image(full);
    image.paste(pixels, rect, left, top);
    return image;
  }
};

struct Pair {
  Source before, after;
  size_t position = 0;
  auto operator<=>(const Pair&) const = default;
};

Source source_of(const BakedFile& file, std::optional<uint32_t> id) {
  if (!id) return {};
  const atlasbin::Sprite sprite = file->sprites()[*id];
  if (!file.has_pixels(sprite)) return {};
  const auto [left, top, width, height] = sprite.trim;
  return {sprite.page, rect_of(sprite), left, top, {width, height}};
}

/// Pairs that share a page on one side.
using Group = std::span<const Pair>;

/// `pairs` must be ordered by the page on that side.
std::vector<Group> groups_of(std::span<const Pair> pairs, Source Pair::*side) {
  std::vector<Group> groups;
  for (; !pairs.empty(); pairs = pairs.subspan(groups.back().size())) {
    const auto is_on_first_page = [&](const Pair& pair) {
      return (pair.*side).page == (pairs.front().*side).page;
    };
    groups.emplace_back(pairs.begin(), std::ranges::partition_point(pairs, is_on_first_page));
  }
  return groups;
}

Image decode(const BakedFile& file, Group group, Source Pair::*side) {
  const std::optional<uint32_t> page = (group.front().*side).page;
  if (!page) return {};
  std::vector<Rect> wanted;
  for (const Pair& pair : group) wanted.push_back((pair.*side).rect);
  return file.decode_page(file->pages()[*page], wanted);
}

void visit_lot(const Sides& sides, std::span<const Group> lot, const PairVisitor& visit) {
  Workers& workers = sides.after.workers();
  std::map<std::optional<uint32_t>, Image> old_pages;
  std::vector<Pair> pairs;
  for (const Group& group : lot) {
    old_pages.try_emplace(group.front().before.page);
    pairs.insert(pairs.end(), group.begin(), group.end());
  }
  workers.for_each(lot.size(), [&](size_t i) {
    old_pages.at(lot[i].front().before.page) = decode(sides.before, lot[i], &Pair::before);
  });

  std::ranges::sort(pairs, {}, [](const Pair& pair) { return pair.after.page; });
  const std::vector<Group> groups = groups_of(pairs, &Pair::after);
  workers.for_each(groups.size(), [&](size_t number) {
    const Image new_page = decode(sides.after, groups[number], &Pair::after);
    workers.for_each(groups[number].size(), [&](size_t i) {
      const auto& [before, after, position] = groups[number][i];
      visit(position, before.cut_from(old_pages.at(before.page)), after.cut_from(new_page));
    });
  });
}

}  // namespace

std::vector<size_t> visit_image_pairs(const Sides& sides, std::span<const Match> sprites,
                                      const PairVisitor& visit) {
  std::vector<Pair> pairs(sprites.size());
  for (size_t i = 0; i < sprites.size(); ++i) {
    pairs[i] = {source_of(sides.before, sprites[i].old_id),
                source_of(sides.after, sprites[i].new_id), i};
  }
  std::ranges::sort(pairs);
  const auto lie_alike = [](const Pair& a, const Pair& b) {
    return a.before == b.before && a.after == b.after;
  };
  std::vector<size_t> visited(sprites.size());
  for (size_t i = 0, first = 0; i < pairs.size(); ++i) {
    if (!lie_alike(pairs[first], pairs[i])) first = i;
    visited[pairs[i].position] = pairs[first].position;
  }
  pairs.erase(std::unique(pairs.begin(), pairs.end(), lie_alike), pairs.end());

  std::vector<Group> lot;
  size_t held_bytes = 0;
  for (const Group& group : groups_of(pairs, &Pair::before)) {
    lot.push_back(group);
    const std::optional<uint32_t> page = group.front().before.page;
    held_bytes += page ? sides.before->pages()[*page].byte_size() : 0;
    if (held_bytes < most_held_bytes) continue;
    visit_lot(sides, std::exchange(lot, {}), visit);
    held_bytes = 0;
  }
  visit_lot(sides, lot, visit);
  return visited;
}

}  // namespace baker
