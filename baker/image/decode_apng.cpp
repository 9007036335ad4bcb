// An animated PNG's frames are PNG streams without their headers. So each is wrapped as a file of
// its own, decoded as a still image, and drawn on the canvas.
#include "image/formats.hpp"
#include "image/frame_canvas.hpp"
#include "image/frame_decoder.hpp"
#include "image/png_chunks.hpp"

namespace baker {
namespace {

class ApngDecoder final : public FrameDecoder {
 public:
  explicit ApngDecoder(std::string bytes) : bytes_(std::move(bytes)) {
    const ImageFacts facts = probe_png(bytes_);
    playlist_.size = facts.size;
    for (std::string_view rest = std::string_view(bytes_).substr(png_signature_size);;) {
      const PngChunk chunk = first_png_chunk(rest);
      if (chunk.type == "IEND") break;
      add(chunk);
      rest.remove_prefix(chunk.size());
    }
    if (frames_.empty() || frames_.size() != facts.frame_count) {
      refuse_damaged_png("it has another number of frames than it claims");
    }
  }

  DecodedImage next() override {
    const StoredFrame& frame = frames_.at(position_++);
    DecodedImage decoded = decode_png(as_file(frame));
    decoded.image = canvas_.add_frame(playlist_.size, frame.placement, decoded.image);
    return decoded;
  }

 private:
  struct StoredFrame {
    FramePlacement placement;
    std::vector<std::string_view> stream = {};  ///< In the pieces that its chunks hold.
  };

  void add(const PngChunk& chunk) {
    constexpr std::array wanted{"IHDR", "PLTE", "tRNS", "acTL", "fcTL", "IDAT", "fdAT"};
    if (std::ranges::find(wanted, chunk.type) == wanted.end()) return;
    if (!chunk.is_intact_as(chunk.type)) refuse_damaged_png("a checksum does not match");
    if (chunk.type == "IHDR" && header_.empty()) header_ = chunk.data;
    if (chunk.type == "PLTE") palette_ = chunk.data;
    if (chunk.type == "tRNS") transparency_ = chunk.data;
    if (chunk.type == "acTL") playlist_.passes = chunk.number(4, 4);
    if (chunk.type == "fcTL") add_frame(chunk);
    // Pixels before the first frame are for programs that do not animate.
    if (frames_.empty()) return;
    if (chunk.type == "IDAT") frames_.back().stream.push_back(chunk.data);
    if (chunk.type == "fdAT" && chunk.data.size() > 4) {
      frames_.back().stream.push_back(chunk.data.substr(4));
    }
  }

  /// From an fcTL chunk.
  void add_frame(const PngChunk& control) {
    const Size size = checked_image_size(control.number(4, 4), control.number(8, 4));
    const int64_t x = control.number(12, 4);
    const int64_t y = control.number(16, 4);
    if (x + size.width > playlist_.size.width || y + size.height > playlist_.size.height) {
      refuse_damaged_png("a frame lies outside the image");
    }
    const uint32_t disposal = control.number(24, 1);
    if (disposal > 2) refuse_damaged_png("a frame has an unknown disposal");
    const Rect rect{static_cast<int32_t>(x), static_cast<int32_t>(y), size.width, size.height};
    frames_.push_back({{rect, static_cast<Disposal>(disposal), control.number(25, 1) != 0}});
    const uint32_t per_second = control.number(22, 2) != 0 ? control.number(22, 2) : 100;
    playlist_.add_frame((1000 * control.number(20, 2) + per_second / 2) / per_second);
  }

  std::string as_file(const StoredFrame& frame) const {
    std::string png = start_png(frame.placement.rect.size(), header_.substr(8));
    // Neither has a use for more than 256 colours.
    if (!palette_.empty()) append_png_chunk(png, "PLTE", palette_.substr(0, size_t{3} * 256));
    if (!transparency_.empty()) append_png_chunk(png, "tRNS", transparency_.substr(0, 256));
    for (const std::string_view piece : frame.stream) append_png_chunk(png, "IDAT", piece);
    append_png_chunk(png, "IEND", "");
    return png;
  }

  std::string bytes_;
  std::string_view header_, palette_, transparency_;
  std::vector<StoredFrame> frames_;
  size_t position_ = 0;
  FrameCanvas canvas_;
};

}  // namespace

std::unique_ptr<FrameDecoder> open_animated_png(std::string bytes) {
  return std::make_unique<ApngDecoder>(std::move(bytes));
}

}  // namespace baker
