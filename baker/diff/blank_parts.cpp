#include "diff/blank_parts.hpp"

#include <numeric>

#include "read/row_sweep.hpp"

namespace baker {
namespace {

/// For each rect, how many of its pixels have any bit of `mask`.
std::vector<uint32_t> count_drawn(const Image& page, std::span<const Rect> rects, Pixel mask) {
  std::vector<uint32_t> columns(static_cast<size_t>(page.width()));
  const auto total_under = [&](const Rect& rect) {
    return std::reduce(columns.begin() + rect.x, columns.begin() + rect.right());
  };
  std::vector<uint32_t> counts(rects.size());
  sweep_rows(
      rects, [&](size_t i) { counts[i] -= total_under(rects[i]); },
      [&](int32_t y) {
        const std::span<const Pixel> row = page.row(y);
        for (size_t x = 0; x < row.size(); ++x) columns[x] += (row[x] & mask) != 0 ? 1 : 0;
      },
      [&](size_t i) { counts[i] += total_under(rects[i]); });
  return counts;
}

}  // namespace

std::vector<uint8_t> are_blank(const Sides& sides, std::span<const PartPair> parts) {
  std::vector<uint8_t> blank(parts.size());  // Not bool, since several threads fill it.
  visit_page_pairs(sides, parts, [&](auto positions, const Image& before, const Image& after) {
    const bool are_new = after.width() != 0;
    const auto side = are_new ? &PartPair::after : &PartPair::before;
    const std::optional<uint32_t> page = (parts[positions.front()].*side).page;
    if (!page) return;
    const auto format = (are_new ? sides.after : sides.before)->pages()[*page].format;
    const Pixel mask = format == atlasbin::PageFormat::bc1 ? without_alpha(~Pixel{0}) : ~Pixel{0};
    std::vector<Rect> rects;
    for (const size_t i : positions) rects.push_back((parts[i].*side).rect);
    for (size_t i = 0; const uint32_t count : count_drawn(are_new ? after : before, rects, mask)) {
      blank[positions[i++]] = count == 0;
    }
  });
  return blank;
}

}  // namespace baker
