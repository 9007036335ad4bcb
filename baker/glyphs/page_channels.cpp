#include "glyphs/page_channels.hpp"

namespace baker {

DecodedImage PageChannels::render(uint32_t frame) const {
  DecodedImage decoded = read_image(page_);
  if (frame == unchanged) return decoded;
  const auto channel = frame == of_blue    ? blue
                       : frame == of_green ? green
                       : frame == of_red   ? red
                                           : alpha;
  for (Pixel& pixel : decoded.image.pixels()) pixel = make_pixel(255, 255, 255, channel(pixel));
  decoded.premultiplied = false;
  return decoded;
}

bool is_opaque_grey(const Image& image) {
  return std::ranges::all_of(image.pixels(), [](Pixel pixel) {
    return pixel == make_pixel(red(pixel), red(pixel), red(pixel), 255);
  });
}

}  // namespace baker
