#pragma once

#include "image/image.hpp"

namespace baker {

/// What becomes of a frame's rect before the next frame is drawn. The values are PNG's.
enum class Disposal { keep, clear, restore };

/// Where and how one frame of an animated image is drawn.
struct FramePlacement {
  Rect rect;
  Disposal disposal = Disposal::keep;
  bool blends = false;  ///< Otherwise its pixels replace those under it, even transparent ones.
};

/// What the frames of an animated image are drawn on, one after another. As in browsers, it starts
/// transparent and is cleared to that, whatever background colour the file names.
class FrameCanvas {
 public:
  /// Disposes of the last frame. The caller then draws the next on the result, inside `rect`.
  Image& start_frame(Size canvas, const Rect& rect, Disposal disposal);

  /// Starts a frame and draws it. Its rect has the size of `pixels`, and lies inside the canvas.
  /// Returns a copy of the whole canvas.
  Image add_frame(Size canvas, const FramePlacement& placement, const Image& pixels);

 private:
  Image image_;
  Rect rect_;         ///< What the last frame's disposal changes.
  Image afterwards_;  ///< What it puts there.
};

}  // namespace baker
