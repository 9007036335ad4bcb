#include "import/aseprite/raster.hpp"

#include <utility>

#include "image/inflate.hpp"
#include "import/aseprite/byte_reader.hpp"

namespace baker::aseprite {

Raster::Raster(std::string_view stored, bool is_compressed, size_t bytes, size_t offset)
    : stored_(stored), is_compressed_(is_compressed), bytes_(bytes), offset_(offset) {
  constexpr size_t best_deflate_ratio = 1032;
  if (bytes > stored.size() * (is_compressed ? best_deflate_ratio : 1)) {
    fail_as_damaged(offset,
                    fmt::format("{} bytes cannot hold {} bytes of pixels", stored.size(), bytes));
  }
}

std::shared_ptr<const char[]> Raster::open() {
  if (!is_compressed_) return {std::shared_ptr<void>(), stored_.data()};
  const std::lock_guard lock(mutex_);
  if (!kept_) kept_ = inflate();
  if (++opened_ < uses_) return kept_;
  opened_ = 0;
  return std::exchange(kept_, nullptr);
}

std::shared_ptr<const char[]> Raster::inflate() const {
  auto inflated = std::make_unique_for_overwrite<char[]>(bytes_);
  if (inflate_zlib(stored_, inflated.get(), bytes_).size != bytes_) {
    fail_as_damaged(offset_, "the compressed pixels do not match their size or checksum");
  }
  return inflated;
}

}  // namespace baker::aseprite
