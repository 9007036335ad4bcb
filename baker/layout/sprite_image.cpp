#include "layout/sprite_image.hpp"

#include <algorithm>
#include <cmath>

#include "image/turn.hpp"

namespace baker {
namespace {

/// For a region that is rotated.
Image turn_upright(const Image& sheet, const Region& region) {
  Image image = sheet.copy(region.rect_in(sheet.size()));
  if (region.rotation != Rotation::counter_clockwise) mirror_x(image);
  if (region.rotation != Rotation::clockwise) mirror_y(image);
  if (region.rotation == Rotation::half) return image;
  return transposed(image);
}

/// Gives the pixels outside `known` its nearest edge's colour at alpha 0, which shows no fringe.
void continue_colours(Image& image, const Rect& known) {
  for (int32_t y = 0; y < image.height(); ++y) {
    const int32_t from_y = std::clamp(y, known.y, known.bottom() - 1);
    for (int32_t x = 0; x < image.width(); ++x) {
      const int32_t from_x = std::clamp(x, known.x, known.right() - 1);
      if (from_x != x || from_y != y) image.at(x, y) = without_alpha(image.at(from_x, from_y));
    }
  }
}

/// The pixels of a reduced axis that a stretch of the source falls on.
struct ReducedStretch {
  int32_t first = 0, count = 0;
  int32_t source_first = 0, source_count = 0;  ///< The whole source pixels under them.
  PixelEdges edges;                            ///< From `source_first`.

  ReducedStretch(const PixelEdges& all, int32_t from, int32_t to) {
    const auto start = std::ranges::upper_bound(all, from) - 1;
    const auto end = std::ranges::lower_bound(all, to);
    first = static_cast<int32_t>(start - all.begin());
    count = static_cast<int32_t>(end - start);
    source_first = static_cast<int32_t>(*start);
    source_count = static_cast<int32_t>(std::ceil(*end)) - source_first;
    edges.assign(start, end + 1);
    for (double& edge : edges) edge -= source_first;
  }
};

}  // namespace

SpriteImage::SpriteImage(const Image& sheet, const Region& region, Channels channels)
    : sheet_(sheet),
      channels_(channels),
      in_source_(region.rect_in(sheet.size())),
      full_(region.full_size_in(sheet.size())) {
  if (region.rotation != Rotation::none) {
    in_source_ = own_.emplace(turn_upright(sheet, region)).bounds();
  }
  in_frame_ = {region.left, region.top, in_source_.width, in_source_.height};
}

void SpriteImage::reduce_by(const Reduction& reduction) {
  full_ = reduction.size();
  if (in_frame_.empty()) return;
  const ReducedStretch x(reduction.across, in_frame_.x, in_frame_.right());
  const ReducedStretch y(reduction.down, in_frame_.y, in_frame_.bottom());
  const Rect needed{x.source_first, y.source_first, x.source_count, y.source_count};
  const bool is_all_of_source = needed == in_frame_ && in_source_ == source().bounds();
  own_ = is_all_of_source ? reduce(source(), x.edges, y.edges, channels_)
                          : reduce(crop(needed), x.edges, y.edges, channels_);
  in_source_ = own_->bounds();
  in_frame_ = {x.first, y.first, x.count, y.count};
}

StoredPart SpriteImage::trimmed() const {
  // A premultiplied colour adds light even at alpha 0.
  const Pixel drawn = channels_ == Channels::premultiplied ? ~Pixel{0} : opaque(0);
  const Rect bounds = bounds_of(source(), in_source_, drawn);
  if (bounds.empty()) return {};
  const Rect core = bounds.moved(in_frame_.x - in_source_.x, in_frame_.y - in_source_.y);
  const Rim rim{core.x > 0, core.y > 0, core.right() < full_.width, core.bottom() < full_.height};
  return {rim.grow(core, 1, 0), rim};
}

Image SpriteImage::crop(const Rect& part) const {
  Image image(part.size());
  const Rect held = intersection(part, in_frame_);
  if (held.empty()) return image;
  const Rect known = held.moved(-part.x, -part.y);
  image.paste(source(), held.moved(in_source_.x - in_frame_.x, in_source_.y - in_frame_.y), known.x,
              known.y);
  if (held != part && channels_ != Channels::premultiplied) continue_colours(image, known);
  return image;
}

}  // namespace baker
