#include "codec/scratch.hpp"

#include <bit>

namespace atlasbin::detail {

Workspace::~Workspace() { destroy_zstd(zstd); }

bool Workspace::prepare_zstd() {
  if (zstd == nullptr) zstd = create_zstd();
  return zstd != nullptr;
}

bool Workspace::decompress(Stream frames, std::span<std::byte> out) const {
  return ZSTD_decompressDCtx(zstd, out.data(), out.size(), frames.data(), frames.size()) ==
         out.size();
}

std::optional<Scratch> Scratch::reserve(Workspace& workspace, size_t size) {
  constexpr size_t most_arrays = 16;
  std::byte* memory =
      workspace.scratch.reserve(std::bit_ceil(size + most_arrays * (2 * slack + alignment)));
  if (memory == nullptr) return std::nullopt;
  return Scratch(memory);
}

}  // namespace atlasbin::detail
