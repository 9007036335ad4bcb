#pragma once

#include "image/animated_image.hpp"

namespace baker {

/// Whether the file is named as Aseprite's own.
bool is_aseprite_path(const std::filesystem::path& path);

/// A drawing where an image is expected, as under a tileset, which shows its first frame. It
/// renders nothing yet, and throws an Error for a damaged file.
AnimatedImage read_aseprite_image(const std::filesystem::path& path);

}  // namespace baker
