#include "bake/compressor.hpp"

#define ZSTD_STATIC_LINKING_ONLY  // For ZSTD_compressSequences, which shared builds export too.
#include <zstd.h>

#include "model/diagnostics.hpp"

namespace baker {

void Compressor::Free::operator()(ZSTD_CCtx* context) const { ZSTD_freeCCtx(context); }

Compressor::Compressor() : context_(ZSTD_createCCtx()) {
  if (!context_) throw std::bad_alloc();
}

Bytes Compressor::compress(std::span<const std::byte> input, int level, int shortest_match) {
  if (input.empty()) return {};
  const auto out = prepare(input.size(), level, shortest_match);
  return frame(ZSTD_compress2(context_.get(), out.data(), out.size(), input.data(), input.size()));
}

Bytes Compressor::entropy_code(std::span<const std::byte> input) {
  if (input.empty()) return {};
  const auto out = prepare(input.size(), 1, 0);
  const ZSTD_Sequence none{};
  return frame(ZSTD_compressSequences(context_.get(), out.data(), out.size(), &none, 0,
                                      input.data(), input.size()));
}

std::span<std::byte> Compressor::prepare(size_t input_size, int level, int shortest_match) {
  ZSTD_CCtx_reset(context_.get(), ZSTD_reset_session_and_parameters);
  ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_compressionLevel, level);
  ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_minMatch, shortest_match);
  buffer_.resize(std::max(buffer_.size(), ZSTD_compressBound(input_size)));
  return buffer_;
}

Bytes Compressor::frame(size_t result) const {
  if (ZSTD_isError(result) != 0) throw Error("zstd failed: {}", ZSTD_getErrorName(result));
  return {buffer_.data(), buffer_.data() + result};
}

}  // namespace baker
