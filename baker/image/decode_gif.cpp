// giflib unpacks the records and the indices. What they mean follows the browsers.
#include <gif_lib.h>

#include <algorithm>
#include <array>

#include "image/frame_canvas.hpp"
#include "image/frame_decoder.hpp"

namespace baker {
namespace {

[[noreturn]] void refuse_damaged_gif(std::string_view cause) {
  throw Error("the GIF is damaged: {}; restore it or export it again", cause);
}

/// Steps through the frames of a file. giflib holds its address, so it is never copied.
class GifReader {
 public:
  explicit GifReader(std::string_view file) : rest_(file) {
    int problem = 0;
    gif_.reset(DGifOpen(this, feed, &problem));
    if (!gif_) fail(problem);
  }
  GifReader(const GifReader&) = delete;
  GifReader& operator=(const GifReader&) = delete;
  ~GifReader() = default;

  /// Reads up to the next frame's pixels, which must then be skipped or drawn. False at the end.
  bool find_frame() {
    control_ = no_control;
    GifRecordType type = UNDEFINED_RECORD_TYPE;
    while (DGifGetRecordType(gif_.get(), &type) == GIF_OK && type == EXTENSION_RECORD_TYPE) {
      read_extension();
    }
    has_ended_ = type == TERMINATE_RECORD_TYPE;
    if (type != IMAGE_DESC_RECORD_TYPE) return false;
    check(DGifGetImageHeader(gif_.get()));
    return true;
  }

  void skip_pixels() {
    GifByteType* block = nullptr;
    do {
      check(DGifGetCodeNext(gif_.get(), &block));
    } while (block != nullptr);
  }

  /// What lies outside the canvas is clipped.
  void draw_pixels(Image& canvas) {
    const Rect frame = rect();
    if (frame.empty()) return skip_pixels();
    const std::array<Pixel, 256> colours = palette();
    const int32_t shown = std::min(frame.width, canvas.width() - frame.x);
    std::vector<GifPixelType> indices(static_cast<size_t>(frame.width));
    const auto draw_rows = [&](int32_t first, int32_t step) {
      for (int32_t y = frame.y + first; y < frame.bottom(); y += step) {
        check(DGifGetLine(gif_.get(), indices.data(), frame.width));
        if (y >= canvas.height() || shown <= 0) continue;
        Pixel* row = &canvas.at(frame.x, y);
        std::transform(row, row + shown, indices.begin(), row, [&](Pixel under, uint8_t index) {
          return is_visible(colours[index]) ? colours[index] : under;
        });
      }
    };
    if (!gif_->Image.Interlace) return draw_rows(0, 1);
    draw_rows(0, 8);
    for (const int32_t first : {4, 2, 1}) draw_rows(first, 2 * first);
  }

  Size screen() const { return {gif_->SWidth, gif_->SHeight}; }
  Rect rect() const {
    const GifImageDesc& image = gif_->Image;
    return {image.Left, image.Top, image.Width, image.Height};
  }
  uint32_t milliseconds() const { return 10 * static_cast<uint32_t>(control_.DelayTime); }
  Disposal disposal() const {
    constexpr int old_dispose_previous = 4;
    const int mode = control_.DisposalMode;
    if (mode == DISPOSE_PREVIOUS || mode == old_dispose_previous) return Disposal::restore;
    return mode == DISPOSE_BACKGROUND ? Disposal::clear : Disposal::keep;
  }
  uint32_t passes() const { return passes_; }
  /// Whether the last frame was followed by the mark of the file's end.
  bool has_ended() const { return has_ended_; }

 private:
  struct Close {
    void operator()(GifFileType* gif) const { DGifCloseFile(gif, nullptr); }
  };

  static constexpr GraphicsControlBlock no_control{DISPOSAL_UNSPECIFIED, false, 0,
                                                   NO_TRANSPARENT_COLOR};

  static int feed(GifFileType* gif, GifByteType* out, int wanted) {
    std::string_view& rest = static_cast<GifReader*>(gif->UserData)->rest_;
    const size_t count = rest.copy(reinterpret_cast<char*>(out), static_cast<size_t>(wanted));
    rest.remove_prefix(count);
    return static_cast<int>(count);
  }

  [[noreturn]] static void fail(int problem) {
    const char* cause = GifErrorString(problem);
    const bool is_cut_short = problem == D_GIF_ERR_READ_FAILED || cause == nullptr;
    refuse_damaged_gif(is_cut_short ? "it is truncated" : cause);
  }

  void check(int result) const {
    if (result != GIF_OK) fail(gif_->Error);
  }

  /// An extension is a chain of blocks, each of which starts with its length.
  void read_extension() {
    int code = 0;
    GifByteType* block = nullptr;
    check(DGifGetExtension(gif_.get(), &code, &block));
    if (block == nullptr) return;
    if (code == GRAPHICS_EXT_FUNC_CODE) DGifExtensionToGCB(block[0], block + 1, &control_);
    const std::string_view name(reinterpret_cast<const char*>(block + 1), block[0]);
    const bool has_loops =
        code == APPLICATION_EXT_FUNC_CODE && (name == "NETSCAPE2.0" || name == "ANIMEXTS1.0");
    while (block != nullptr) {
      check(DGifGetExtensionNext(gif_.get(), &block));
      if (!has_loops || block == nullptr || block[0] < 3 || block[1] != 1) continue;
      const uint32_t repeats = block[2] + 256U * block[3];
      passes_ = repeats == 0 ? 0 : repeats + 1;
    }
  }

  /// An index outside the palette draws nothing, like the transparent index.
  std::array<Pixel, 256> palette() const {
    const ColorMapObject* map =
        gif_->Image.ColorMap != nullptr ? gif_->Image.ColorMap : gif_->SColorMap;
    if (map == nullptr) fail(D_GIF_ERR_NO_COLOR_MAP);
    std::array<Pixel, 256> colours{};
    for (int i = 0; i < map->ColorCount; ++i) {
      const auto [r, g, b] = map->Colors[i];
      if (i == control_.TransparentColor) continue;
      colours[static_cast<size_t>(i)] = make_pixel(r, g, b, 255);
    }
    return colours;
  }

  std::string_view rest_;
  std::unique_ptr<GifFileType, Close> gif_;
  GraphicsControlBlock control_ = no_control;
  uint32_t passes_ = 1;
  bool has_ended_ = false;
};

class GifDecoder final : public FrameDecoder {
 public:
  explicit GifDecoder(std::string bytes) : bytes_(std::move(bytes)), reader_(bytes_) {
    GifReader ahead(bytes_);
    for (Size& size = playlist_.size; ahead.find_frame(); ahead.skip_pixels()) {
      const Rect rect = ahead.rect();
      // Some programs write too small a screen, and browsers then make room for the first frame.
      if (playlist_.milliseconds.empty()) {
        size = checked_image_size(std::max(ahead.screen().width, rect.right()),
                                  std::max(ahead.screen().height, rect.bottom()));
      }
      playlist_.add_frame(ahead.milliseconds());
      playlist_.pixels_off_canvas += std::max(rect.size().area(), size.area()) - size.area();
    }
    if (playlist_.milliseconds.empty()) refuse_damaged_gif("it has no image");
    playlist_.passes = ahead.passes();
    if (!ahead.has_ended()) {
      warnings_.emplace_back(
          "the GIF has no proper end, so frames may be missing; restore it or export it again");
    }
  }

  DecodedImage next() override {
    if (!reader_.find_frame()) refuse_damaged_gif("a frame is cut short");
    Image& image = canvas_.start_frame(playlist_.size, reader_.rect(), reader_.disposal());
    reader_.draw_pixels(image);
    return {.image = image.copy(image.bounds()), .warnings = warnings_};
  }

 private:
  std::string bytes_;
  GifReader reader_;
  FrameCanvas canvas_;
  std::vector<std::string> warnings_;
};

}  // namespace

std::unique_ptr<FrameDecoder> open_gif(std::string bytes) {
  return std::make_unique<GifDecoder>(std::move(bytes));
}

}  // namespace baker
