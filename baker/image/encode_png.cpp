#include "image/encode_png.hpp"

#include <libdeflate.h>
#include <lodepng.h>

#include "model/diagnostics.hpp"

namespace baker {
namespace {

unsigned deflate(unsigned char** out, size_t* out_size, const unsigned char* in, size_t in_size,
                 const LodePNGCompressSettings* /*settings*/) {
  constexpr int level = 1;
  const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> deflater(
      libdeflate_alloc_compressor(level), libdeflate_free_compressor);
  if (!deflater) return 1;
  const size_t capacity = libdeflate_zlib_compress_bound(deflater.get(), in_size);
  *out = static_cast<unsigned char*>(std::malloc(capacity));
  if (*out == nullptr) return 1;
  *out_size = libdeflate_zlib_compress(deflater.get(), in, in_size, *out, capacity);
  return 0;
}

}  // namespace

std::string encode_png(const Image& image) {
  lodepng::State state;
  state.encoder.auto_convert = 0;
  state.encoder.filter_strategy = LFS_ZERO;
  state.encoder.zlibsettings.custom_zlib = deflate;
  unsigned char* png = nullptr;
  size_t size = 0;
  const unsigned problem = lodepng_encode(
      &png, &size, reinterpret_cast<const unsigned char*>(image.pixels().data()),
      static_cast<unsigned>(image.width()), static_cast<unsigned>(image.height()), &state);
  const std::unique_ptr<unsigned char, decltype(&std::free)> owner(png, std::free);
  if (problem != 0) throw Error("cannot make a PNG: {}", lodepng_error_text(problem));
  return {png, png + size};
}

}  // namespace baker
