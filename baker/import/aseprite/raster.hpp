#pragma once

#include <memory>
#include <mutex>
#include <string_view>

namespace baker::aseprite {

/// The pixels or tile numbers of a cel or a tileset, which stay compressed until they are drawn.
class Raster {
 public:
  /// `stored` lies at `offset` in the file. Throws an Error if it cannot give `bytes` bytes.
  Raster(std::string_view stored, bool is_compressed, size_t bytes, size_t offset);

  /// Announces one call of open(). What several frames use is kept from the first to the last.
  void expect_use() { ++uses_; }

  /// Any thread may call it. Throws an Error for damaged data.
  std::shared_ptr<const char[]> open();

 private:
  std::shared_ptr<const char[]> inflate() const;

  std::string_view stored_;
  bool is_compressed_;
  size_t bytes_, offset_;
  size_t uses_ = 0, opened_ = 0;
  std::mutex mutex_;
  std::shared_ptr<const char[]> kept_;
};

}  // namespace baker::aseprite
