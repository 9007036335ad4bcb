#pragma once

#include <mutex>
#include <optional>
#include <unordered_map>

#include "image/decode.hpp"
#include "system/files.hpp"

namespace baker {

/// The sizes of described images, each read once however many descriptions ask. Any thread may
/// call it.
class ImageProbes {
 public:
  /// Throws an Error that names the file.
  Size size_of(const fs::path& image);
  /// Nothing for an image that cannot be read, which whoever decodes it will report.
  std::optional<Size> size_if_readable(const fs::path& image);

 private:
  std::mutex mutex_;
  std::unordered_map<fs::path::string_type, Size> sizes_;
};

}  // namespace baker
