// All of the runtime's allocations: from the engine's allocator, or else from malloc, so that a C
// program links the reader without the C++ library.
#pragma once

#include <zstd.h>

#include <cstddef>
#include <new>
#include <utility>

#include "atlasbin/allocator.hpp"

namespace atlasbin::detail {

/// Aligned as by malloc. Null when out of memory.
void* allocate(size_t size);
/// Accepts null.
void deallocate(void* memory);

/// Null when out of memory.
template <class T, class... Arguments>
T* create(Arguments&&... arguments) {
  void* memory = allocate(sizeof(T));
  return memory != nullptr ? new (memory) T{std::forward<Arguments>(arguments)...} : nullptr;
}

template <class T>
void destroy(const T* object) {
  if (object == nullptr) return;
  object->~T();
  deallocate(const_cast<T*>(object));
}

/// Memory that is kept for reuse, and grows to the most that was asked of it.
class Buffer {
 public:
  static constexpr size_t alignment = 64;

  Buffer() = default;
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  ~Buffer() { deallocate(memory_); }

  /// Growing loses the content. Null when out of memory.
  std::byte* reserve(size_t size);

 private:
  std::byte* memory_ = nullptr;
  size_t size_ = 0;
};

/// Null when out of memory. The context is only for ZSTD_decompressDCtx(), as it may be unable to
/// grow.
ZSTD_DCtx* create_zstd();
/// Accepts null.
void destroy_zstd(ZSTD_DCtx* context);

/// What set_allocator() chose.
struct MemorySource {
  Allocator allocator;
  ZSTD_DCtx* (*create_zstd)();
};
extern MemorySource memory_source;
extern const MemorySource from_malloc;

}  // namespace atlasbin::detail
