#include "encode/compressor.hpp"

#include <zstd.h>

#include "model/diagnostics.hpp"

namespace baker {
namespace {

size_t checked(size_t result) {
  if (ZSTD_isError(result) != 0) throw Error("zstd failed: {}", ZSTD_getErrorName(result));
  return result;
}

}  // namespace

void Compressor::Free::operator()(ZSTD_CCtx* context) const { ZSTD_freeCCtx(context); }

Compressor::Compressor() : context_(ZSTD_createCCtx()) {
  if (!context_) throw std::bad_alloc();
}

Bytes Compressor::compress(std::span<const std::byte> input, int level, int shortest_match) {
  checked(ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_compressionLevel, level));
  checked(ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_minMatch, shortest_match));
  buffer_.resize(std::max(buffer_.size(), ZSTD_compressBound(input.size())));
  const size_t size = checked(
      ZSTD_compress2(context_.get(), buffer_.data(), buffer_.size(), input.data(), input.size()));
  return {buffer_.data(), buffer_.data() + size};
}

}  // namespace baker
