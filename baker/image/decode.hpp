// Each decoder throws an Error for an image that is cut short, damaged or too large.
#pragma once

#include <string>
#include <string_view>

#include "image/image.hpp"

namespace baker {

/// Tells the format by content.
Image decode_image(std::string bytes);
Image read_image(const std::filesystem::path& path);

Image decode_png(std::string bytes);
Image decode_jpeg(std::string_view bytes);
Image decode_bmp(std::string_view bytes);
Image decode_tga(std::string_view bytes);

/// TGA has no signature, so this goes by whether the header makes sense.
bool looks_like_tga(std::string_view bytes);

}  // namespace baker
