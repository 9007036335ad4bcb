// Each decoder throws an Error for an image that is cut short, damaged or too large.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "image/image.hpp"

namespace baker {

struct DecodedImage {
  Image image;
  /// The file says that its colour is already multiplied by alpha.
  bool premultiplied = false;
  /// What is wrong, then what to do.
  std::vector<std::string> warnings = {};
};

/// Tells the format by content.
DecodedImage decode_image(std::string bytes);
DecodedImage read_image(const std::filesystem::path& path);

DecodedImage decode_png(std::string bytes);
DecodedImage decode_jpeg(std::string_view bytes);
DecodedImage decode_bmp(std::string_view bytes);
DecodedImage decode_tga(std::string_view bytes);

/// TGA has no signature, so this goes by whether the header makes sense.
bool looks_like_tga(std::string_view bytes);

}  // namespace baker
