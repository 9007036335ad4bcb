// libwebp decodes a still image, or one frame. The frames of an animated file are found here, in
// its RIFF chunks, because libwebpdemux takes a time that grows with the square of their number.
#include <webp/decode.h>

#include "image/formats.hpp"
#include "image/frame_canvas.hpp"
#include "image/frame_decoder.hpp"
#include "model/byte_order.hpp"

namespace baker {
namespace {

/// A type and a length, of four bytes each.
constexpr size_t riff_header_size = 8;

[[noreturn]] void refuse_damaged_webp() {
  throw Error("the WebP is truncated or damaged; restore it or export it again");
}

struct RiffChunk {
  std::string_view type, data;

  std::string_view after(size_t bytes) const {
    if (bytes > data.size()) refuse_damaged_webp();
    return data.substr(bytes);
  }
  /// A field of up to three bytes.
  int32_t number(size_t at, size_t bytes) const {
    if (at + bytes > data.size()) refuse_damaged_webp();
    return static_cast<int32_t>(read_little_endian(data.substr(at, bytes)));
  }
};

/// Also takes the byte that pads an odd length.
RiffChunk take_riff_chunk(std::string_view& rest) {
  if (rest.size() < riff_header_size) refuse_damaged_webp();
  const size_t length = read_little_endian(rest.substr(4, 4));
  if (length > rest.size() - riff_header_size) refuse_damaged_webp();
  const RiffChunk chunk{rest.substr(0, 4), rest.substr(riff_header_size, length)};
  rest.remove_prefix(std::min(riff_header_size + length + length % 2, rest.size()));
  return chunk;
}

/// `bytes` is the start of a file, or a frame's own chunks.
WebPBitstreamFeatures webp_features(std::string_view bytes) {
  WebPBitstreamFeatures features;
  if (WebPGetFeatures(reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size(), &features) !=
      VP8_STATUS_OK) {
    refuse_damaged_webp();
  }
  return features;
}

Size webp_size(std::string_view bytes) {
  const WebPBitstreamFeatures features = webp_features(bytes);
  return checked_image_size(features.width, features.height);
}

class WebpDecoder final : public FrameDecoder {
 public:
  explicit WebpDecoder(std::string bytes) : bytes_(std::move(bytes)) {
    playlist_.size = webp_size(bytes_);
    std::string_view file = bytes_;
    // The file is one chunk, which holds "WEBP" and then the others.
    for (std::string_view rest = take_riff_chunk(file).after(4); !rest.empty();) {
      const RiffChunk chunk = take_riff_chunk(rest);
      if (chunk.type == "ANIM") playlist_.passes = static_cast<uint32_t>(chunk.number(4, 2));
      if (chunk.type == "ANMF") add_frame(chunk);
    }
    if (frames_.empty()) refuse_damaged_webp();
  }

  DecodedImage next() override {
    const StoredFrame& frame = frames_.at(position_++);
    return {
        canvas_.add_frame(playlist_.size, frame.placement, decode_still_webp(frame.chunks).image)};
  }

 private:
  struct StoredFrame {
    FramePlacement placement;
    std::string_view chunks;  ///< Those of a still image, which libwebp takes without a header.
  };

  /// The fields are half of x, half of y, the size, the duration and the flags. As in browsers, the
  /// size comes from the pixels' own header instead.
  void add_frame(const RiffChunk& frame) {
    enum Flag { clears = 1, replaces = 2 };
    const std::string_view chunks = frame.after(16);
    const Size size = webp_size(chunks);
    const Rect rect{2 * frame.number(0, 3), 2 * frame.number(3, 3), size.width, size.height};
    if (rect.right() > playlist_.size.width || rect.bottom() > playlist_.size.height) {
      refuse_damaged_webp();
    }
    playlist_.add_frame(static_cast<uint32_t>(frame.number(12, 3)));
    const int32_t flags = frame.number(15, 1);
    const Disposal disposal = (flags & clears) != 0 ? Disposal::clear : Disposal::keep;
    frames_.push_back({{rect, disposal, (flags & replaces) == 0}, chunks});
  }

  std::string bytes_;
  std::vector<StoredFrame> frames_;
  size_t position_ = 0;
  FrameCanvas canvas_;
};

}  // namespace

bool is_animated_webp(std::string_view bytes) { return webp_features(bytes).has_animation != 0; }

ImageFacts probe_still_webp(std::string_view bytes, uint64_t file_size) {
  const Size size = webp_size(bytes);
  if (riff_header_size + uint64_t{read_little_endian(bytes.substr(4, 4))} > file_size)
    refuse_damaged_webp();
  return {size};
}

DecodedImage decode_still_webp(std::string_view bytes) {
  Image image(webp_size(bytes));
  if (WebPDecodeRGBAInto(reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size(),
                         reinterpret_cast<uint8_t*>(image.pixels().data()),
                         image.pixels().size_bytes(), 4 * image.width()) == nullptr) {
    refuse_damaged_webp();
  }
  return {std::move(image)};
}

std::unique_ptr<FrameDecoder> open_animated_webp(std::string bytes) {
  return std::make_unique<WebpDecoder>(std::move(bytes));
}

}  // namespace baker
