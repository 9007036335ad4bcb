#pragma once

#include "image/frame_source.hpp"

namespace baker {

struct AnimatedImage {
  std::shared_ptr<const FrameSource> frames;  ///< Each is the whole canvas, as a viewer shows it.
  Size size;
  std::vector<uint32_t> milliseconds;  ///< By frame.
  uint32_t passes = 0;                 ///< 0 is endless.
};

/// For a GIF, or a WebP or PNG in which probe_image() counts several frames. Throws an Error for
/// any other file, and past a limit. It decodes no pixels and keeps none of the file.
///
/// The frames may be rendered in any order. That is quick only if their numbers roughly rise, and
/// if no more than a few files are being rendered at a time.
AnimatedImage read_animated_image(const std::filesystem::path& path);

}  // namespace baker
