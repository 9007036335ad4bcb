#pragma once

#include <string>

#include "image/image.hpp"

namespace baker {

/// An 8-bit RGBA PNG, tuned for speed. The image must not be empty.
std::string encode_png(const Image& image);

}  // namespace baker
