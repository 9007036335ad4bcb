/* Where the runtime's memory comes from. */
#ifndef ATLASBIN_C_ALLOCATOR_H
#define ATLASBIN_C_ALLOCATOR_H

#include <stddef.h>

#include "status.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct atlasbin_allocator {
  void* (*allocate)(void* user, size_t size); /* Aligned as by malloc, or null. */
  void (*deallocate)(void* user, void* memory);
  void* user;
} atlasbin_allocator;

/* Serves all later allocations, zstd's included. Null goes back to malloc. No other thread may be
 * in the runtime during this call. */
ATLASBIN_API atlasbin_status atlasbin_set_allocator(const atlasbin_allocator* allocator);

#ifdef __cplusplus
}
#endif

#endif
