#include "diff/diff_pages.hpp"

#include <algorithm>
#include <cstring>

#include "diff/pixel_difference.hpp"
#include "image/coverage.hpp"

namespace baker {
namespace {

bool is_same_block(const atlasbin::Block& a, const atlasbin::Block& b) {
  return a.first_row == b.first_row && a.rows == b.rows && a.transform == b.transform &&
         a.stored.size() == b.stored.size() &&
         std::memcmp(a.stored.data(), b.stored.data(), a.stored.size()) == 0;
}

std::vector<Rect> suspect_bands(const Sides& sides, const atlasbin::Page& before,
                                const atlasbin::Page& after) {
  std::vector<Rect> bands;
  for (uint32_t number = 0; number < before.block_count; ++number) {
    const atlasbin::Block block = *sides.before->block(before.id, number);
    const auto other = sides.after->block(after.id, number);
    if (before.width == after.width && other && is_same_block(block, *other)) continue;
    const Rect band{0, block.first_row, std::min(before.width, after.width),
                    std::min(block.rows, after.height - block.first_row)};
    if (!band.empty()) bands.push_back(band);
  }
  return bands;
}

}  // namespace

PageDifference compare_pages(const Sides& sides, const atlasbin::Page& before,
                             const atlasbin::Page& after, std::span<const Rect> asked_about,
                             std::span<const Rect> old_sprites, std::span<const Rect> new_sprites) {
  PageDifference difference{std::vector<uint64_t>(asked_about.size())};
  const std::vector<Rect> bands = suspect_bands(sides, before, after);
  if (bands.empty()) return difference;
  const Image old_pixels = sides.before.decode_page(before, bands);
  const Image new_pixels = sides.after.decode_page(after, bands);

  std::vector<int32_t> changed_rows;
  for (const Rect& band : bands) {
    for (int32_t y = band.y; y < band.bottom(); ++y) {
      if (!std::equal(&old_pixels.at(0, y), &old_pixels.at(band.width, y), &new_pixels.at(0, y))) {
        changed_rows.push_back(y);
      }
    }
  }
  const auto differs = [&](int32_t x, int32_t y) {
    return pixels_differ(old_pixels.at(x, y), new_pixels.at(x, y), sides.ignore_layout);
  };
  for (size_t i = 0; i < asked_about.size(); ++i) {
    const Rect rect = asked_about[i];
    uint64_t count = 0;
    for (auto y = std::ranges::lower_bound(changed_rows, rect.y);
         y != changed_rows.end() && *y < rect.bottom(); ++y) {
      for (int32_t x = rect.x; x < rect.right(); ++x) count += differs(x, *y) ? 1U : 0U;
    }
    difference.inside[i] = count;
  }
  Coverage old_cover(old_sprites);
  Coverage new_cover(new_sprites);
  for (const int32_t y : changed_rows) {
    for (int32_t x = 0; x < bands.front().width; ++x) {
      if (!differs(x, y)) continue;
      const bool was_loose = old_cover.count(x, y) == 0;
      const bool is_loose = new_cover.count(x, y) == 0;
      if ((was_loose && (is_loose || is_visible(old_pixels.at(x, y)))) ||
          (is_loose && is_visible(new_pixels.at(x, y)))) {
        ++difference.outside;
      }
    }
  }
  return difference;
}

}  // namespace baker
