// What decode.hpp asks of each format. A probe may be given only the start of a file, and throws an
// Error if that is too little.
#pragma once

#include "image/decode.hpp"

namespace baker {

DecodedImage decode_png(std::string bytes);
ImageFacts probe_png(std::string_view bytes);

DecodedImage decode_jpeg(std::string_view bytes, Orientation orientation);
ImageFacts probe_jpeg(std::string_view bytes, Orientation orientation);

DecodedImage decode_bmp(std::string_view bytes);
ImageFacts probe_bmp(std::string_view bytes);

DecodedImage decode_tga(std::string_view bytes);
ImageFacts probe_tga(std::string_view bytes);
/// TGA has no signature, so this goes by whether the header makes sense.
bool looks_like_tga(std::string_view bytes);

bool is_animated_webp(std::string_view bytes);
DecodedImage decode_still_webp(std::string_view bytes);
/// Also refuses a file that is shorter than its header says.
ImageFacts probe_still_webp(std::string_view bytes, uint64_t file_size);

/// The warning for an animated image that is decoded as a still one.
std::string first_frame_warning(std::string_view format);

}  // namespace baker
