#include "gather/image_probes.hpp"

#include "import/aseprite/native_file.hpp"
#include "model/text.hpp"

namespace baker {

Size ImageProbes::size_of(const fs::path& image) try {
  const std::scoped_lock lock(mutex_);
  if (const auto known = sizes_.find(image.native()); known != sizes_.end()) return known->second;
  const Size size =
      is_aseprite_path(image) ? read_aseprite_image(image).size : probe_image(image).size;
  return sizes_[image.native()] = size;
} catch (const Error& problem) {
  throw Error("{}: {}", to_utf8(image), problem.what());
}

std::optional<Size> ImageProbes::size_if_readable(const fs::path& image) try {
  return size_of(image);
} catch (const Error&) {
  return std::nullopt;
}

}  // namespace baker
