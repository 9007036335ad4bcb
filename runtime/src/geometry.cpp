// From page pixels to drawn units and texture coordinates. Each rule is written for one axis.
#include <algorithm>

#include "index/records.hpp"

namespace atlasbin {
namespace {

using detail::uv_on;

/// A stretch of the screen, in drawn units.
struct Extent {
  float start = 0, length = 0;
};

/// A stretch of a page or of an untrimmed sprite, in page pixels.
struct Pixels {
  int32_t start = 0, length = 0;
};

/// A part of an untrimmed sprite, in page pixels that need not be whole.
struct Part {
  double x, y, width, height;
};

/// One of a nine-slice's insets, in page pixels. A reduced sprite is cut at a whole pixel, but is
/// drawn as if it were cut exactly where its source was.
struct Inset {
  int32_t whole = 0;
  double exact = 0;
};

struct Slice {
  Inset left, top, right, bottom;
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

  Extent place(double start, double length, float origin_at, bool flip, bool turn) const {
    if (flip) start = full - start - length;
    const double from_origin = turn ? origin - start - length : start - origin;
    return {static_cast<float>(origin_at + from_origin * units),
            static_cast<float>(length * units)};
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

  std::array<Strip, 3> slice(Inset before, Inset after, Extent target) const {
    const double length = std::max(target.length, 0.0F);
    const double both = before.exact + after.exact;
    const bool fits = both * units <= length;
    const double step = fits || both == 0 ? units : length / both;
    const double end = target.start + length;
    const double centre_start = target.start + before.exact * step;
    const double centre_end = fits ? end - after.exact * step : centre_start;
    // An empty centre borrows the pixel beside it, or it would leave a hole.
    const int32_t centre = std::min(before.whole, full - 1);
    return {stretch(0, before.whole, target.start, centre_start),
            stretch(centre, std::max(full - after.whole, centre + 1), centre_start, centre_end),
            stretch(full - after.whole, full, centre_end, end)};
  }
};

double units_per_pixel(int32_t drawn, double remainder, int32_t pixels, uint32_t scale) {
  return pixels != 0 ? (drawn + remainder) / pixels : 1.0 / scale;
}

Axis across(const Sprite& sprite) {
  return {{sprite.trim.left, sprite.rect.width},
          sprite.trim.full_width,
          sprite.rect.x,
          sprite.origin.x,
          units_per_pixel(sprite.size.width, sprite.size_remainder.width, sprite.trim.full_width,
                          sprite.scale)};
}

Axis down(const Sprite& sprite) {
  return {{sprite.trim.top, sprite.rect.height},
          sprite.trim.full_height,
          sprite.rect.y,
          sprite.origin.y,
          units_per_pixel(sprite.size.height, sprite.size_remainder.height, sprite.trim.full_height,
                          sprite.scale)};
}

Quad quad_of(Extent x, Extent y) { return {x.start, y.start, x.length, y.length}; }

/// Where a part of the untrimmed sprite is drawn.
inline Quad place(const Sprite& sprite, Part part, Point origin_at, Flip flip, Flip turn) {
  return quad_of(
      across(sprite).place(part.x, part.width, origin_at.x, flip.horizontal, turn.horizontal),
      down(sprite).place(part.y, part.height, origin_at.y, flip.vertical, turn.vertical));
}

Part part_of(auto x, auto y, auto width, auto height) {
  return {static_cast<double>(x), static_cast<double>(y), static_cast<double>(width),
          static_cast<double>(height)};
}

Part kept_part(const Sprite& sprite) {
  return part_of(sprite.trim.left, sprite.trim.top, sprite.rect.width, sprite.rect.height);
}

Part box_part(const detail::Index& index, const fb::Box& box) {
  if (index.exact_boxes.empty()) return part_of(box.x(), box.y(), box.width(), box.height());
  const fb::ExactBox& exact = index.exact_boxes[static_cast<size_t>(&box - index.boxes.data())];
  return part_of(exact.x(), exact.y(), exact.width(), exact.height());
}

Slice slice_of(const detail::Index& index, const fb::Slice& slice) {
  const fb::ExactSlice exact =
      index.exact_slices.empty()
          ? fb::ExactSlice(slice.left(), slice.top(), slice.right(), slice.bottom())
          : index.exact_slices[static_cast<size_t>(&slice - index.slices.data())];
  return {{slice.left(), exact.left()},
          {slice.top(), exact.top()},
          {slice.right(), exact.right()},
          {slice.bottom(), exact.bottom()}};
}

/// A game asks for every sprite on every frame, so this reads no more of the page than it must.
Size page_size(const detail::Index& index, const Sprite& sprite) {
  return {index.pages[sprite.page].width(), index.pages[sprite.page].height()};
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
  const fb::Box* box = detail::find_box(*index_, frame.sprite, name);
  if (box == nullptr) return Status::not_found;
  return place(sprite, box_part(*index_, *box), {x, y}, frame.flip, turn);
}

Result<DrawnInsets> File::drawn_slice(const Sprite& sprite) const {
  const fb::Slice* stored = detail::find_slice(*index_, sprite.id);
  if (stored == nullptr) return failure(Status::not_found);
  const auto [left, top, right, bottom] = slice_of(*index_, *stored);
  const double x_units = across(sprite).units;
  const double y_units = down(sprite).units;
  return DrawnInsets{
      static_cast<float>(left.exact * x_units), static_cast<float>(top.exact * y_units),
      static_cast<float>(right.exact * x_units), static_cast<float>(bottom.exact * y_units)};
}

Result<std::array<Patch, 9>> File::nine_slice(const Sprite& sprite, Quad target) const {
  if (sprite.page >= index_->pages.size()) return failure(Status::out_of_range);
  const Size page = page_size(*index_, sprite);
  const fb::Slice* stored = detail::find_slice(*index_, sprite.id);
  const Slice insets = stored != nullptr ? slice_of(*index_, *stored) : Slice();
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
