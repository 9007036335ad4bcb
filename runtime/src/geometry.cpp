// From page pixels to drawn units and texture coordinates. Each rule is written for one axis.
#include <algorithm>

#include "index/records.hpp"

namespace atlasbin {
namespace {

/// A stretch of the screen, in drawn units.
struct Extent {
  float start = 0, length = 0;
};

/// A stretch of a page or of an untrimmed sprite, in page pixels.
struct Pixels {
  int32_t start = 0, length = 0;
};

/// A column or a row of a nine-slice.
struct Strip {
  Extent drawn;
  Pixels on_page;
};

/// A sprite's measures, across or down.
struct Axis {
  Pixels kept;  ///< What trimming left of the untrimmed sprite.
  int32_t full;
  int32_t page_start;
  double origin;
  double units;  ///< Drawn units for each page pixel.

  Extent place(Pixels part, float origin_at, bool flip, bool turn) const {
    const double start = flip ? static_cast<double>(full) - part.start - part.length : part.start;
    const double from_origin = turn ? origin - start - part.length : start - origin;
    return {static_cast<float>(origin_at + from_origin * units),
            static_cast<float>(part.length * units)};
  }

  /// What trimming left of the pixels `from` up to `to`, if they are stretched from `start` to
  /// `end`.
  Strip stretch(int32_t from, int32_t to, double start, double end) const {
    const int32_t first = std::max(from, kept.start);
    const int32_t last = std::min(to, kept.start + kept.length);
    if (first >= last) return {{static_cast<float>(start), 0}, {page_start, 0}};
    const double step = (end - start) / (to - from);
    const auto near_edge = static_cast<float>(start + (first - from) * step);
    const auto far_edge = static_cast<float>(end - (to - last) * step);
    return {{near_edge, far_edge - near_edge}, {page_start + first - kept.start, last - first}};
  }

  std::array<Strip, 3> slice(int32_t before, int32_t after, Extent target) const {
    const double length = std::max(target.length, 0.0F);
    const bool fits = (before + after) * units <= length;
    const double step = fits || before + after == 0 ? units : length / (before + after);
    const double end = target.start + length;
    const double centre_start = target.start + before * step;
    const double centre_end = fits ? end - after * step : centre_start;
    // An empty centre borrows the pixel beside it, or it would leave a hole.
    const int32_t centre = std::min(before, full - 1);
    return {stretch(0, before, target.start, centre_start),
            stretch(centre, std::max(full - after, centre + 1), centre_start, centre_end),
            stretch(full - after, full, centre_end, end)};
  }
};

double units_per_pixel(int32_t drawn, int32_t pixels, uint32_t scale) {
  return pixels != 0 ? static_cast<double>(drawn) / pixels : 1.0 / scale;
}

Axis across(const Sprite& sprite) {
  return {{sprite.trim.left, sprite.rect.width},
          sprite.trim.full_width,
          sprite.rect.x,
          sprite.origin.x,
          units_per_pixel(sprite.size.width, sprite.trim.full_width, sprite.scale)};
}

Axis down(const Sprite& sprite) {
  return {{sprite.trim.top, sprite.rect.height},
          sprite.trim.full_height,
          sprite.rect.y,
          sprite.origin.y,
          units_per_pixel(sprite.size.height, sprite.trim.full_height, sprite.scale)};
}

Quad quad_of(Extent x, Extent y) { return {x.start, y.start, x.length, y.length}; }

/// Where a part of the untrimmed sprite is drawn.
inline Quad place(const Sprite& sprite, Rect part, Point origin_at, Flip flip, Flip turn) {
  return quad_of(
      across(sprite).place({part.x, part.width}, origin_at.x, flip.horizontal, turn.horizontal),
      down(sprite).place({part.y, part.height}, origin_at.y, flip.vertical, turn.vertical));
}

Rect kept_part(const Sprite& sprite) {
  return {sprite.trim.left, sprite.trim.top, sprite.rect.width, sprite.rect.height};
}

float fraction(int32_t part, int32_t whole) {
  return static_cast<float>(part) / static_cast<float>(whole);
}

/// A game asks for every sprite on every frame, so this reads no more of the page than it must.
Size page_size(const detail::Index& index, const Sprite& sprite) {
  return {index.pages[sprite.page].width(), index.pages[sprite.page].height()};
}

Uv uv_on(Size page, const Rect& rect) {
  if (page.width == 0) return {};
  return {fraction(rect.x, page.width), fraction(rect.y, page.height),
          fraction(rect.x + rect.width, page.width), fraction(rect.y + rect.height, page.height)};
}

inline Patch patch_of(Size page, const Sprite& sprite, Point origin_at, Flip flip, Flip turn) {
  const Flip mirrored{flip.horizontal != turn.horizontal, flip.vertical != turn.vertical};
  Uv uv = uv_on(page, sprite.rect);
  if (mirrored.horizontal) std::swap(uv.u0, uv.u1);
  if (mirrored.vertical) std::swap(uv.v0, uv.v1);
  return {sprite.page, place(sprite, kept_part(sprite), origin_at, flip, turn), uv, sprite.rect,
          mirrored};
}

}  // namespace

Quad Sprite::quad(float x, float y) const { return place(*this, kept_part(*this), {x, y}, {}, {}); }

Result<Uv> File::uv(const Sprite& sprite) const {
  if (sprite.page >= index_->pages.size()) return failure(Status::out_of_range);
  const Size page = page_size(*index_, sprite);
  if (page.width == 0) return Status::no_pixels;
  return uv_on(page, sprite.rect);
}

Result<Patch> File::patch(const Sprite& sprite, float x, float y, Flip turn) const {
  if (sprite.page >= index_->pages.size()) return failure(Status::out_of_range);
  return patch_of(page_size(*index_, sprite), sprite, {x, y}, {}, turn);
}

Result<Patch> File::patch(const Frame& frame, float x, float y, Flip turn) const {
  if (frame.sprite >= index_->sprites.size()) return failure(Status::out_of_range);
  const auto sprite = detail::read<Sprite>(*index_, frame.sprite);
  return patch_of(page_size(*index_, sprite), sprite, {x, y}, frame.flip, turn);
}

Result<Quad> File::box_quad(const Frame& frame, std::string_view name, float x, float y,
                            Flip turn) const {
  if (frame.sprite >= index_->sprites.size()) return failure(Status::out_of_range);
  const auto sprite = detail::read<Sprite>(*index_, frame.sprite);
  const Result<Box> box = find_box(sprite, name);
  if (!box) return box.status();
  return place(sprite, box->rect, {x, y}, frame.flip, turn);
}

Result<std::array<Patch, 9>> File::nine_slice(const Sprite& sprite, Quad target) const {
  if (sprite.page >= index_->pages.size()) return failure(Status::out_of_range);
  const Size page = page_size(*index_, sprite);
  const Insets insets = *slice(sprite);
  const auto columns = across(sprite).slice(insets.left, insets.right, {target.x, target.width});
  const auto rows = down(sprite).slice(insets.top, insets.bottom, {target.y, target.height});

  std::array<Patch, 9> patches;
  for (size_t part = 0; part < patches.size(); ++part) {
    const Strip& column = columns[part % 3];
    const Strip& row = rows[part / 3];
    const Rect rect{column.on_page.start, row.on_page.start, column.on_page.length,
                    row.on_page.length};
    patches[part] = {sprite.page, quad_of(column.drawn, row.drawn), uv_on(page, rect), rect, {}};
  }
  return patches;
}

}  // namespace atlasbin
