#pragma once

#include <zstd.h>

#include <cstdint>
#include <optional>
#include <span>

#include "codec/wide.hpp"
#include "platform/memory.hpp"

namespace atlasbin::detail {

using Pixel = uint32_t;
using Stream = std::span<const uint8_t>;

inline Stream stream_of(std::span<const std::byte> bytes) {
  return {reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size()};
}

/// What a thread that decodes keeps from one block to the next.
struct Workspace {
  Workspace() = default;
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;
  ~Workspace();

  /// Makes the zstd context if there is none yet. False when out of memory.
  bool prepare_zstd();
  /// Needs that context. False unless `frames` are zstd's, and fill exactly `out`.
  bool decompress(Stream frames, std::span<std::byte> out) const;

  ZSTD_DCtx* zstd = nullptr;
  Buffer scratch;
  Buffer canvas;  ///< Where a band is decoded, unless the caller has memory for that.
  size_t vector_size = widest_vector_size();
};

/// Loops work through this many elements at a time, which lets compilers vectorise them whole.
inline constexpr size_t batch = 64;

/// Hands out arrays, one after another, from a Workspace's memory. Loops ignore exact lengths, so
/// each array has room for a batch of pixels on either side. For arrays that are needed only
/// briefly, take from a copy of the Scratch: the original will hand out that memory again.
class Scratch {
 public:
  /// For a few arrays of `size` bytes in all. Nothing when out of memory.
  static std::optional<Scratch> reserve(Workspace& workspace, size_t size);

  template <class T>
  std::span<T> take(size_t count) {
    T* array = reinterpret_cast<T*>(free_ + slack);
    free_ += slack + (count * sizeof(T) + slack + alignment - 1) / alignment * alignment;
    return {array, count};
  }

 private:
  static constexpr size_t slack = batch * sizeof(Pixel);
  static constexpr size_t alignment = Buffer::alignment;

  explicit Scratch(std::byte* memory) : free_(memory) {}

  std::byte* free_;
};

}  // namespace atlasbin::detail
