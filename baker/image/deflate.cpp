#include "image/deflate.hpp"

#include <libdeflate.h>

#include <memory>

namespace baker {

std::string deflate_zlib(std::string_view bytes, int level) {
  const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> deflater(
      libdeflate_alloc_compressor(level), libdeflate_free_compressor);
  if (!deflater) throw std::bad_alloc();
  const size_t room = libdeflate_zlib_compress_bound(deflater.get(), bytes.size());
  const auto stream = std::make_unique_for_overwrite<char[]>(room);
  return {stream.get(),
          libdeflate_zlib_compress(deflater.get(), bytes.data(), bytes.size(), stream.get(), room)};
}

}  // namespace baker
