// Where the runtime's memory comes from.
#pragma once

#include <cstddef>

#include "result.hpp"

namespace atlasbin {

/// Any thread that opens, decodes or destroys may call these. They must not throw.
struct Allocator {
  void* (*allocate)(void* user, size_t size) = nullptr;  ///< Aligned as by malloc, or null.
  void (*deallocate)(void* user, void* memory) = nullptr;
  void* user = nullptr;
};

/// Serves all later allocations, zstd's included; one that lacks a function stands for malloc.
/// Memory always goes back to the allocator that gave it. No other thread may be in the runtime
/// during this call. After `unknown_zstd` nothing has changed.
ATLASBIN_API Status set_allocator(const Allocator& allocator);

}  // namespace atlasbin
