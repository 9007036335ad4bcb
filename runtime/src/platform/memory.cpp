#include "platform/memory.hpp"

#include <cstdint>
#include <cstdlib>

namespace atlasbin::detail {
namespace {

/// Precedes each allocation and says how to free it, in case set_allocator() is called meanwhile.
struct alignas(std::max_align_t) Owner {
  void (*deallocate)(void* user, void* memory);
  void* user;
};

}  // namespace

constexpr MemorySource from_malloc{{[](void*, size_t size) { return std::malloc(size); },
                                    [](void*, void* memory) { std::free(memory); }},
                                   [] { return ZSTD_createDCtx(); }};
constinit MemorySource memory_source = from_malloc;

void* allocate(size_t size) {
  const Allocator& allocator = memory_source.allocator;
  void* memory = allocator.allocate(allocator.user, sizeof(Owner) + size);
  return memory != nullptr ? new (memory) Owner{allocator.deallocate, allocator.user} + 1 : nullptr;
}

void deallocate(void* memory) {
  if (memory == nullptr) return;
  Owner* owner = static_cast<Owner*>(memory) - 1;
  owner->deallocate(owner->user, owner);
}

std::byte* Buffer::reserve(size_t size) {
  if (memory_ == nullptr || size > size_) {
    deallocate(memory_);
    memory_ = static_cast<std::byte*>(allocate(size + alignment));
    size_ = size;
  }
  if (memory_ == nullptr) return nullptr;
  return memory_ + (0 - reinterpret_cast<uintptr_t>(memory_)) % alignment;
}

ZSTD_DCtx* create_zstd() { return memory_source.create_zstd(); }

void destroy_zstd(ZSTD_DCtx* context) {
  // zstd declines to free a context that lies in memory from allocate().
  if (ZSTD_isError(ZSTD_freeDCtx(context)) != 0) deallocate(context);
}

}  // namespace atlasbin::detail
