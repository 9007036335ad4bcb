#pragma once

#include <mutex>
#include <vector>

#include "image/image.hpp"
#include "system/spool.hpp"

namespace baker {

/// Collects small images from all threads, to write them to a spool in few calls. Nothing else
/// may append to the spool while this lives.
class SpoolBuffer {
 public:
  explicit SpoolBuffer(Spool& spool) : spool_(spool), size_(spool.append({})) {}

  /// Returns where the spool has the images, one after another, after the next flush().
  uint64_t add(std::span<const Image> images) {
    constexpr size_t enough_pixels = 1 << 16;
    const std::scoped_lock lock(mutex_);
    const uint64_t offset = size_;
    for (const Image& image : images) {
      const std::span<const Pixel> pixels = image.pixels();
      if (pixels_.size() + pixels.size() > enough_pixels) flush();
      if (pixels.size() > enough_pixels) {
        spool_.append(std::as_bytes(pixels));
      } else {
        pixels_.insert(pixels_.end(), pixels.begin(), pixels.end());
      }
      size_ += pixels.size_bytes();
    }
    return offset;
  }

  void flush() {
    spool_.append(std::as_bytes(std::span(pixels_)));
    pixels_.clear();
  }

 private:
  Spool& spool_;
  std::mutex mutex_;
  std::vector<Pixel> pixels_;
  uint64_t size_;
};

}  // namespace baker
