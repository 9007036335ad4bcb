#pragma once

#include "image/frame_source.hpp"

namespace baker {

/// A bitmap font's page that holds glyphs in single channels. The frames 1, 2, 4 and 8 are white,
/// with its blue, green, red or alpha as their alpha. Frame 0 is the page as it is.
class PageChannels : public FrameSource {
 public:
  explicit PageChannels(std::filesystem::path page) : page_(std::move(page)) {}

  bool follows_from_file() const override { return true; }
  DecodedImage render(uint32_t frame) const override;

 private:
  std::filesystem::path page_;
};

/// Whether every pixel is an opaque grey, as when a font's alpha was saved as an 8-bit image.
bool is_opaque_grey(const Image& image);

}  // namespace baker
