#pragma once

#include "image/image.hpp"

namespace baker {

/// What becomes of a frame's rect before the next frame is drawn. The values are PNG's.
enum class Disposal { keep, clear, restore };

/// What the frames of a GIF or an animated PNG are drawn on. As in browsers, it starts transparent
/// and is cleared to that, whatever background colour the file names.
class FrameCanvas {
 public:
  /// Disposes of the last frame. The caller then draws the next on the result, inside `rect`.
  Image& start_frame(Size canvas, const Rect& rect, Disposal disposal) {
    if (image_.size() != canvas) image_ = Image(canvas);
    image_.paste(afterwards_, afterwards_.bounds(), rect_.x, rect_.y);
    rect_ = intersection(rect, image_.bounds());
    if (rect_.empty() || disposal == Disposal::keep) rect_ = {};
    afterwards_ = disposal == Disposal::restore ? image_.copy(rect_) : Image(rect_.size());
    return image_;
  }

 private:
  Image image_;
  Rect rect_;
  Image afterwards_;  ///< What disposal puts in `rect_`.
};

}  // namespace baker
