#pragma once

#include <algorithm>
#include <cstring>
#include <span>
#include <vector>

namespace bench {

/// Stands in for a graphics driver, which copies each upload through memory that it reuses.
class Driver {
 public:
  void upload(std::span<const std::byte> pixels) {
    while (!pixels.empty()) {
      const size_t count = std::min(pixels.size(), staging_.size() - at_);
      std::memcpy(&staging_[at_], pixels.data(), count);
      at_ = (at_ + count) % staging_.size();
      pixels = pixels.subspan(count);
    }
  }

  /// Printing this keeps the compiler from leaving out the copies.
  int last_byte() const { return static_cast<int>(staging_[at_]); }

 private:
  std::vector<std::byte> staging_ = std::vector<std::byte>(1 << 20);
  size_t at_ = 0;
};

}  // namespace bench
