// libwebp decodes a still image, and libwebpdemux composites the frames of an animated one.
#include <webp/decode.h>
#include <webp/demux.h>

#include <cstring>

#include "image/formats.hpp"
#include "image/frame_decoder.hpp"

namespace baker {
namespace {

[[noreturn]] void refuse_damaged_webp() {
  throw Error("the WebP is truncated or damaged; restore it or export it again");
}

WebPData webp_data(std::string_view bytes) {
  return {reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size()};
}

class WebpDecoder final : public FrameDecoder {
 public:
  explicit WebpDecoder(std::string bytes) : bytes_(std::move(bytes)) {
    const WebPData data = webp_data(bytes_);
    const std::unique_ptr<WebPDemuxer, decltype(&WebPDemuxDelete)> file(WebPDemux(&data),
                                                                        WebPDemuxDelete);
    WebPIterator frame;
    if (!file || WebPDemuxGetFrame(file.get(), 1, &frame) == 0) refuse_damaged_webp();
    playlist_.size = checked_image_size(WebPDemuxGetI(file.get(), WEBP_FF_CANVAS_WIDTH),
                                        WebPDemuxGetI(file.get(), WEBP_FF_CANVAS_HEIGHT));
    playlist_.passes = WebPDemuxGetI(file.get(), WEBP_FF_LOOP_COUNT);
    // libwebpdemux seeks each frame from the start of a list, so their number must stay small.
    check_frame_count(WebPDemuxGetI(file.get(), WEBP_FF_FRAME_COUNT));
    do {
      playlist_.milliseconds.push_back(static_cast<uint32_t>(frame.duration));
    } while (WebPDemuxNextFrame(&frame) != 0);
    WebPDemuxReleaseIterator(&frame);
  }

  DecodedImage next() override {
    const WebPData data = webp_data(bytes_);
    if (!decoder_) decoder_.reset(WebPAnimDecoderNew(&data, nullptr));
    uint8_t* canvas = nullptr;
    int end_time = 0;
    if (!decoder_ || WebPAnimDecoderGetNext(decoder_.get(), &canvas, &end_time) == 0) {
      refuse_damaged_webp();
    }
    Image image(playlist_.size);
    std::memcpy(image.pixels().data(), canvas, image.pixels().size_bytes());
    return {std::move(image)};
  }

 private:
  std::string bytes_;
  std::unique_ptr<WebPAnimDecoder, decltype(&WebPAnimDecoderDelete)> decoder_{
      nullptr, WebPAnimDecoderDelete};
};

WebPBitstreamFeatures webp_features(std::string_view bytes) {
  WebPBitstreamFeatures features;
  if (WebPGetFeatures(webp_data(bytes).bytes, bytes.size(), &features) != VP8_STATUS_OK) {
    refuse_damaged_webp();
  }
  return features;
}

}  // namespace

bool is_animated_webp(std::string_view bytes) { return webp_features(bytes).has_animation != 0; }

ImageFacts probe_still_webp(std::string_view bytes) {
  const WebPBitstreamFeatures features = webp_features(bytes);
  return {checked_image_size(features.width, features.height)};
}

DecodedImage decode_still_webp(std::string_view bytes) {
  Image image(probe_still_webp(bytes).size);
  if (WebPDecodeRGBAInto(webp_data(bytes).bytes, bytes.size(),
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
