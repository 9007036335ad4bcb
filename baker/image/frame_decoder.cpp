#include "image/frame_decoder.hpp"

#include "image/formats.hpp"
#include "image/signatures.hpp"
#include "model/limits.hpp"

namespace baker {

void Playlist::add_frame(uint32_t duration) {
  if (milliseconds.size() == limits::image_frames) {
    throw ImageTooLarge("the image has more than the limit of {} frames; split it",
                        limits::image_frames);
  }
  milliseconds.push_back(duration);
}

std::unique_ptr<FrameDecoder> open_frames(std::string bytes) {
  const std::string_view format = image_format_of(bytes);
  if (format == "GIF") return open_gif(std::move(bytes));
  if (format == "WebP" && is_animated_webp(bytes)) return open_animated_webp(std::move(bytes));
  if (format == "PNG" && probe_png(bytes).frame_count > 1) {
    return open_animated_png(std::move(bytes));
  }
  return nullptr;
}

}  // namespace baker
