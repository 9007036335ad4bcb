#pragma once

#include <atomic>
#include <cstdint>
#include <cstdio>
#include <memory>
#include <span>

namespace baker {

/// Bytes parked in a temporary file, so that memory does not grow with the whole game. The system
/// deletes the file however the process ends. Any thread may use it; failures throw an Error.
class Spool {
 public:
  Spool();

  /// Returns the offset to read the bytes back from.
  uint64_t append(std::span<const std::byte> bytes);
  void read(uint64_t offset, std::span<std::byte> bytes) const;

 private:
  struct Closer {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };

  std::unique_ptr<std::FILE, Closer> file_;
  std::atomic<uint64_t> size_ = 0;
};

}  // namespace baker
