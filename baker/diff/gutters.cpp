#include "diff/gutters.hpp"

#include "image/coverage.hpp"

namespace baker {
namespace {

constexpr int32_t no_visible_edge = INT32_MAX;

/// How far every visible pixel on a sprite's edge repeats outward, up to `depth`.
int32_t extrusion_of(PageWithSprites page, int32_t depth) {
  const Image& pixels = page.pixels;
  const auto follow = [&](int32_t x, int32_t y, int32_t across, int32_t down) {
    const Pixel edge = pixels.at(x, y);
    if (!is_visible(edge)) return;
    for (int32_t run = 0; run < depth; ++run) {
      x += across;
      y += down;
      if (intersection({x, y, 1, 1}, pixels.bounds()).empty() || pixels.at(x, y) != edge) {
        depth = run;
      }
    }
  };
  for (const Rect& rect : page.sprites) {
    if (depth == 0) break;
    if (rect.empty()) continue;
    for (int32_t x = rect.x; x < rect.right(); ++x) {
      follow(x, rect.y, 0, -1);
      follow(x, rect.bottom() - 1, 0, 1);
    }
    for (int32_t y = rect.y; y < rect.bottom(); ++y) {
      follow(rect.x, y, -1, 0);
      follow(rect.right() - 1, y, 1, 0);
    }
  }
  return depth;
}

bool has_art_beyond(PageWithSprites page, int32_t depth) {
  std::vector<Rect> grown;
  for (const Rect& rect : page.sprites) {
    if (rect.empty()) continue;
    grown.push_back(
        {rect.x - depth, rect.y - depth, rect.width + 2 * depth, rect.height + 2 * depth});
  }
  return Coverage(grown).any_gap(page.pixels.size(), [&](int32_t y, int32_t from, int32_t to) {
    return std::any_of(&page.pixels.at(from, y), &page.pixels.at(to, y), is_visible);
  });
}

}  // namespace

bool have_only_gutters(PageWithSprites before, PageWithSprites after) {
  int32_t depth = extrusion_of(after, extrusion_of(before, no_visible_edge));
  if (depth == no_visible_edge) depth = 0;
  return !has_art_beyond(before, depth) && !has_art_beyond(after, depth);
}

}  // namespace baker
