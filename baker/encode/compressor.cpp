#include "encode/compressor.hpp"

#define ZSTD_STATIC_LINKING_ONLY  // For control of matches and literals.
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
  prepare(input.size(), level, shortest_match);
  return compress_prepared(input);
}

Bytes Compressor::match_only(std::span<const std::byte> input, int level, int shortest_match) {
  prepare(input.size(), level, shortest_match);
  checked(
      ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_literalCompressionMode, ZSTD_lcm_uncompressed));
  return compress_prepared(input);
}

Bytes Compressor::entropy_code(std::span<const std::byte> input) {
  if (input.empty()) return {};
  prepare(input.size(), 1, 0);
  const ZSTD_Sequence none{};
  return frame(ZSTD_compressSequences(context_.get(), buffer_.data(), buffer_.size(), &none, 0,
                                      input.data(), input.size()));
}

void Compressor::prepare(size_t input_size, int level, int shortest_match) {
  checked(ZSTD_CCtx_reset(context_.get(), ZSTD_reset_session_and_parameters));
  checked(ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_compressionLevel, level));
  checked(ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_minMatch, shortest_match));
  buffer_.resize(std::max(buffer_.size(), ZSTD_compressBound(input_size)));
}

Bytes Compressor::compress_prepared(std::span<const std::byte> input) {
  if (input.empty()) return {};
  return frame(
      ZSTD_compress2(context_.get(), buffer_.data(), buffer_.size(), input.data(), input.size()));
}

Bytes Compressor::frame(size_t result) const {
  return {buffer_.data(), buffer_.data() + checked(result)};
}

}  // namespace baker
