#pragma once

#include "image/frame_source.hpp"

namespace baker {

/// A bitmap font's page that holds glyphs in single channels. Each frame is white, with one channel
/// of the page as its alpha.
class PageChannels : public FrameSource {
 public:
  /// The frames, numbered as BMFont's `chnl` is.
  static constexpr uint32_t unchanged = 0, of_blue = 1, of_green = 2,
                            of_red = 4;  // And 8 for alpha.

  explicit PageChannels(std::filesystem::path page) : page_(std::move(page)) {}

  bool follows_from_file() const override { return true; }
  DecodedImage render(uint32_t frame) const override;

 private:
  std::filesystem::path page_;
};

/// Whether every pixel is an opaque grey, as when a font's alpha was saved as an 8-bit image.
bool is_opaque_grey(const Image& image);

}  // namespace baker
