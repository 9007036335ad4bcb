#pragma once

#include "image/decode.hpp"

namespace baker {

/// Images that lie inside a description, such as the frames of a layered drawing. They are made
/// only when wanted, so that memory does not grow with their number.
class FrameSource {
 public:
  virtual ~FrameSource() = default;

  /// Any thread may call it. Throws an Error for damaged pixels.
  virtual DecodedImage render(uint32_t frame) const = 0;

  /// Whether a frame's pixels depend only on its number, the sheet's recipe and the bytes of the
  /// sheet's file, so that a cache can know the frame by those.
  virtual bool follows_from_file() const { return false; }
};

}  // namespace baker
