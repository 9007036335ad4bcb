// Reading image files. Each function throws an Error for one that is cut short, damaged or too
// large.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "image/image.hpp"

namespace baker {

/// Of several image files with one stem, the one whose extension comes first here is preferred.
inline constexpr auto image_extensions =
    std::to_array<std::string_view>({".png", ".bmp", ".tga", ".jpg", ".jpeg", ".webp", ".gif"});

/// `extension` is in lower case, with its dot.
bool is_image_extension(std::string_view extension);

struct DecodedImage {
  Image image;
  /// The file says that its colour is already multiplied by alpha.
  bool premultiplied = false;
  /// What is wrong, then what to do.
  std::vector<std::string> warnings = {};
};

struct ImageFacts {
  Size size;
  uint32_t frame_count = 1;
  bool is_turned = false;  ///< The orientation makes it differ from the pixels as stored.
};

/// Whether a JPEG is turned as its EXIF data asks. A loose image is, since its artist saw it so. A
/// described sheet is not, since engines measure its rects on the pixels as they are stored.
enum class Orientation { as_stored, upright };

/// Tells the format by content. An animated image gives its first frame, with a warning.
DecodedImage decode_image(std::string bytes, Orientation orientation = Orientation::as_stored);
DecodedImage read_image(const std::filesystem::path& path,
                        Orientation orientation = Orientation::as_stored);

/// Decodes no pixels, so it does not see damage to them, and reads little more than the header,
/// unless the frames of a GIF or an animated WebP have to be counted.
ImageFacts probe_image(const std::filesystem::path& path,
                       Orientation orientation = Orientation::as_stored);

}  // namespace baker
