// What animated_image.hpp asks of each format that can hold several frames.
#pragma once

#include <memory>

#include "image/decode.hpp"

namespace baker {

/// What a file says of its frames, which is known before any is decoded.
struct Playlist {
  Size size;
  std::vector<uint32_t> milliseconds;  ///< By frame, as written. There is at least one.
  uint32_t passes = 1;                 ///< 0 is endless.
  uint64_t pixels_off_canvas = 0;      ///< In all frames: decoded, only to be clipped.

  /// Throws ImageTooLarge past the limit on frames.
  void add_frame(uint32_t duration);
  ImageFacts facts() const { return {size, static_cast<uint32_t>(milliseconds.size())}; }
};

/// Each frame is drawn over what the earlier ones left, so they can only be had in order.
class FrameDecoder {
 public:
  FrameDecoder() = default;
  FrameDecoder(const FrameDecoder&) = delete;
  FrameDecoder& operator=(const FrameDecoder&) = delete;
  virtual ~FrameDecoder() = default;

  const Playlist& playlist() const { return playlist_; }
  /// The whole canvas, once for each frame. It must not be called again after it throws an Error.
  virtual DecodedImage next() = 0;

 protected:
  Playlist playlist_;
};

/// These take a whole file, and throw an Error for damage to anything but its pixels.
std::unique_ptr<FrameDecoder> open_gif(std::string bytes);
std::unique_ptr<FrameDecoder> open_animated_png(std::string bytes);
std::unique_ptr<FrameDecoder> open_animated_webp(std::string bytes);

/// Tells the format by content. Null for an image that is not animated, unless it is a GIF.
std::unique_ptr<FrameDecoder> open_frames(std::string bytes);

}  // namespace baker
