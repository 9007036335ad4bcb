#include "image/frame_canvas.hpp"

#include <algorithm>

namespace baker {
namespace {

/// Both have straight alpha.
Pixel blended(Pixel top, Pixel under) {
  if (alpha(top) == 0) return under;
  if (alpha(top) == 255 || alpha(under) == 0) return top;
  const uint32_t of_top = 255U * alpha(top);
  const uint32_t of_under = (255U - alpha(top)) * alpha(under);
  const uint32_t total = of_top + of_under;
  const auto mix = [&](uint8_t (*channel)(Pixel)) {
    return (channel(top) * of_top + channel(under) * of_under + total / 2) / total;
  };
  return make_pixel(mix(red), mix(green), mix(blue), (total + 127) / 255);
}

}  // namespace

Image& FrameCanvas::start_frame(Size canvas, const Rect& rect, Disposal disposal) {
  if (image_.size() != canvas) image_ = Image(canvas);
  image_.paste(afterwards_, afterwards_.bounds(), rect_.x, rect_.y);
  rect_ = intersection(rect, image_.bounds());
  if (rect_.empty() || disposal == Disposal::keep) rect_ = {};
  afterwards_ = disposal == Disposal::restore ? image_.copy(rect_) : Image(rect_.size());
  return image_;
}

Image FrameCanvas::add_frame(Size canvas, const FramePlacement& placement, const Image& pixels) {
  const Rect& rect = placement.rect;
  start_frame(canvas, rect, placement.disposal);
  if (placement.blends) {
    for (int32_t y = 0; y < rect.height; ++y) {
      const std::span<const Pixel> top = pixels.row(y);
      Pixel* under = &image_.at(rect.x, rect.y + y);
      std::transform(top.begin(), top.end(), under, under, blended);
    }
  } else {
    image_.paste(pixels, pixels.bounds(), rect.x, rect.y);
  }
  return image_.copy(image_.bounds());
}

}  // namespace baker
