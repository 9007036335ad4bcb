#include "layout/cutter.hpp"

#include <algorithm>

#include "image/alpha.hpp"

namespace baker {
namespace {

Image turn_upright(const Image& sheet, const Region& region) {
  const Rect rect = region.rect_in(sheet.size());
  const auto stored = [&](int32_t x, int32_t y) {
    switch (region.rotation) {
      case Rotation::clockwise:
        return sheet.at(rect.right() - 1 - y, rect.y + x);
      case Rotation::counter_clockwise:
        return sheet.at(rect.x + y, rect.bottom() - 1 - x);
      default:
        return sheet.at(rect.right() - 1 - x, rect.bottom() - 1 - y);
    }
  };
  Image upright(region.upright_size_in(sheet.size()));
  for (int32_t y = 0; y < upright.height(); ++y) {
    for (int32_t x = 0; x < upright.width(); ++x) upright.at(x, y) = stored(x, y);
  }
  return upright;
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

}  // namespace

Cutter::Cutter(const Image& sheet, const Region& region, bool trim, AlphaTreatment alpha)
    : sheet_(sheet), alpha_(alpha), in_source_(region.rect_in(sheet.size())) {
  if (region.rotation != Rotation::none) {
    in_source_ = turned_.emplace(turn_upright(sheet, region)).bounds();
  }
  in_frame_ = {region.left, region.top, in_source_.width, in_source_.height};
  const Size full = region.full_size_in(sheet.size());
  if (!trim) {
    if (full.area() != 0) part_ = {0, 0, full.width, full.height};
    return;
  }
  // A premultiplied colour adds light even at alpha 0.
  const Pixel drawn = alpha == AlphaTreatment::premultiply ? ~Pixel{0} : opaque(0);
  const Rect bounds = bounds_of(source(), in_source_, drawn);
  if (bounds.empty()) return;
  const Rect core = bounds.moved(in_frame_.x - in_source_.x, in_frame_.y - in_source_.y);
  rim_ = {core.x > 0, core.y > 0, core.right() < full.width, core.bottom() < full.height};
  part_ = rim_.grow(core, 1, 0);
}

Image Cutter::pixels() const {
  Image image(part_.size());
  // A sprite that arrived trimmed lacks the rest.
  const Rect held = intersection(part_, in_frame_);
  if (held.empty()) return image;
  const Rect known = held.moved(-part_.x, -part_.y);
  image.paste(source(), held.moved(in_source_.x - in_frame_.x, in_source_.y - in_frame_.y), known.x,
              known.y);
  if (alpha_ == AlphaTreatment::bleed) bleed(image);
  if (alpha_ == AlphaTreatment::keep && held != part_) continue_colours(image, known);
  return image;
}

}  // namespace baker
