// A line sweeps each sheet from left to right. Until an overlap is found, the rects that it crosses
// lie apart on it, so a new rect need only be compared with those that it meets there, and each of
// those is either the answer or lies behind the line for good.
#include "import/overlap.hpp"

#include <algorithm>
#include <map>

namespace baker {

std::optional<std::pair<const DescribedSprite*, const DescribedSprite*>> find_partial_overlap(
    std::span<const DescribedSprite> sprites) {
  struct Entry {
    uint32_t sheet;
    Rect rect;
    size_t position;
    auto operator<=>(const Entry&) const = default;
  };
  std::vector<Entry> entries;
  for (size_t i = 0; i < sprites.size(); ++i) {
    const Rect rect = *sprites[i].region.rect;
    if (!rect.empty()) entries.push_back({sprites[i].sheet, rect, i});
  }
  std::ranges::sort(entries);

  std::map<int32_t, const Entry*> by_bottom;
  for (size_t i = 0; i < entries.size(); ++i) {
    const auto& [sheet, rect, position] = entries[i];
    if (i > 0 && sheet != entries[i - 1].sheet) by_bottom.clear();
    auto met = by_bottom.upper_bound(rect.y);
    for (; met != by_bottom.end() && met->second->rect.y < rect.bottom();
         met = by_bottom.erase(met)) {
      const Entry& other = *met->second;
      if (other.rect.right() > rect.x && other.rect != rect) {
        return std::pair(&sprites[std::min(position, other.position)],
                         &sprites[std::max(position, other.position)]);
      }
    }
    by_bottom.emplace_hint(met, rect.bottom(), &entries[i]);
  }
  return std::nullopt;
}

}  // namespace baker
