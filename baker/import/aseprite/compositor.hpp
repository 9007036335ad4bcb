#pragma once

#include "image/image.hpp"
#include "import/aseprite/drawing.hpp"

namespace baker::aseprite {

/// To be called once, before any frame is composited. It tells each raster how often it is needed,
/// and throws an Error if all the frames together would be too much work.
void prepare_compositing(Drawing& drawing);

/// Any thread may call it. Throws an Error for damaged pixels.
Image composite(const Drawing& drawing, const DrawnFrame& frame);

}  // namespace baker::aseprite
