// A bilinear filter reads up to half a texel beyond a sprite's rect, and must find a copy of the
// edge there: the gutter. On a plain page that is one pixel, which lies in the padding. With texel
// blocks or mips, the cell holds its gutter and its half of the padding, and is aligned.
#include "layout/cell.hpp"

namespace baker {
namespace {

/// A cell along one axis.
struct CellAxis {
  int32_t before_rect, length;
};

/// `start` is where the rect starts in the full frame.
CellAxis aligned_axis(int32_t start, int32_t length, bool rim_before, bool rim_after,
                      const SheetSettings& settings) {
  const int32_t texel = 1 << settings.mips;  // Of the last level, in pixels.
  const int32_t half_padding = (settings.padding + 1) / 2;
  const auto gutter = [&](bool is_rim) {
    return std::max((texel + 1) / 2, half_padding + (is_rim ? -1 : settings.extrude));
  };
  // If trimming moved a frame's pixels against the last level's texels, the still parts of an
  // animation would shimmer. So the full frame's corner always lies half a texel into one, which
  // for an untrimmed sprite is just its gutter. With texels of 8, a rect that starts at 3 in its
  // frame starts at 4 + 3 in its cell, and one that starts at 13 at (4 + 13) mod 8 + 8.
  int32_t before = gutter(rim_before);
  before += (start + texel / 2 - before) & (texel - 1);
  return {before, rounded_up(before + length + gutter(rim_after), alignment_of(settings))};
}

/// Whether a gutter would double the page of a large image that fills a power of two.
bool spoils_power_of_two(int32_t bare, int32_t with_gutter, Size image) {
  constexpr int32_t large = 512;
  return std::min(image.width, image.height) >= large && with_gutter > power_of_two_for(bare);
}

}  // namespace

CellShape shape_cell(const Rect& stored, Rim rim, const SheetSettings& settings,
                     const PackOptions& options) {
  const Rect extruded = rim.grow({0, 0, stored.width, stored.height}, 0, settings.extrude);
  CellShape bare{extruded.size(), {-extruded.x, -extruded.y, stored.width, stored.height}, {}};
  const int32_t alignment = alignment_of(settings);
  if (alignment == 1 && std::max(extruded.width, extruded.height) <= options.max_size) {
    return {bare.size, bare.rect, rim, settings.extrude == 0};
  }

  const CellAxis x = aligned_axis(stored.x, stored.width, rim.left, rim.right, settings);
  const CellAxis y = aligned_axis(stored.y, stored.height, rim.top, rim.bottom, settings);
  const bool is_wasteful =
      options.power_of_two && (spoils_power_of_two(extruded.width, x.length, stored.size()) ||
                               spoils_power_of_two(extruded.height, y.length, stored.size()));
  if (std::max(x.length, y.length) <= options.max_size && !is_wasteful) {
    return {{x.length, y.length}, {x.before_rect, y.before_rect, stored.width, stored.height}, {}};
  }

  // Alone on a page it needs no gutter, as the GPU repeats the page's edges.
  for (int32_t* side : {&bare.size.width, &bare.size.height}) {
    *side = rounded_up(options.power_of_two ? power_of_two_for(*side) : *side, alignment);
  }
  bare.needs_own_page = true;
  return bare;
}

}  // namespace baker
