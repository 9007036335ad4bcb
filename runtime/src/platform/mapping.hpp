#pragma once

#include "atlasbin/atlasbin.hpp"

namespace atlasbin::detail {

#ifdef _WIN32
using PathChar = wchar_t;
#else
using PathChar = char;
#endif

/// Maps a whole file read-only. An empty file gives an empty span, which needs no unmapping.
Result<std::span<const std::byte>> map_file(const PathChar* path);

void unmap_file(std::span<const std::byte> mapping);

}  // namespace atlasbin::detail
