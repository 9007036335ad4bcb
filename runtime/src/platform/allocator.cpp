// The one use of zstd's experimental API. It is an object file of its own, with its C function, so
// that only a program that sets an allocator links it.
#define ZSTD_STATIC_LINKING_ONLY
#include <zstd.h>

#include "atlasbin/c/allocator.h"
#include "platform/memory.hpp"

namespace atlasbin {
namespace {

/// Another release may give the experimental functions other prototypes, and a shared library may
/// be any release. These are the ones known to agree with the header that this was compiled with.
bool is_known_zstd(unsigned version) {
  const auto unchanged = [](unsigned number) { return number >= 10400 && number <= 10507; };
  return version == ZSTD_VERSION_NUMBER || (unchanged(version) && unchanged(ZSTD_VERSION_NUMBER));
}

/// zstd never allocates for a context that was placed in its caller's memory.
ZSTD_DCtx* place_zstd() {
  const size_t size = ZSTD_estimateDCtxSize();
  void* memory = detail::allocate(size);
  ZSTD_DCtx* context = memory != nullptr ? ZSTD_initStaticDCtx(memory, size) : nullptr;
  if (context == nullptr) detail::deallocate(memory);
  return context;
}

}  // namespace

Status set_allocator(const Allocator& allocator) {
  if (allocator.allocate == nullptr || allocator.deallocate == nullptr) {
    detail::memory_source = detail::from_malloc;
    return Status::ok;
  }
  if (!is_known_zstd(ZSTD_versionNumber())) return Status::unknown_zstd;
  detail::memory_source = {allocator, place_zstd};
  return Status::ok;
}

}  // namespace atlasbin

atlasbin_status atlasbin_set_allocator(const atlasbin_allocator* allocator) {
  const atlasbin_allocator given = allocator != nullptr ? *allocator : atlasbin_allocator{};
  return static_cast<atlasbin_status>(
      atlasbin::set_allocator({given.allocate, given.deallocate, given.user}));
}
