#include "codec/scratch.hpp"

#include <bit>

#include "platform/memory.hpp"

namespace atlasbin::detail {

std::optional<Scratch> Scratch::reserve(Workspace& workspace, size_t size) {
  constexpr size_t most_arrays = 16;
  size = std::bit_ceil(size + most_arrays * (2 * slack + alignment));
  if (size > workspace.scratch_size) {
    deallocate(workspace.scratch);
    workspace.scratch = static_cast<std::byte*>(allocate(size));
    workspace.scratch_size = workspace.scratch != nullptr ? size : 0;
  }
  if (workspace.scratch == nullptr) return std::nullopt;
  const size_t misalignment = reinterpret_cast<uintptr_t>(workspace.scratch) % alignment;
  return Scratch(workspace.scratch + (alignment - misalignment));
}

}  // namespace atlasbin::detail
