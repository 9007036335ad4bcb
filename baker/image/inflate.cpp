#include "image/inflate.hpp"

#include <libdeflate.h>

#include <memory>

#include "system/borrowed.hpp"

namespace baker {
namespace {

struct Inflater {
  std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> state{
      libdeflate_alloc_decompressor(), libdeflate_free_decompressor};
};

}  // namespace

Inflation inflate_zlib(std::string_view stream, void* out, size_t room) {
  Borrowed<Inflater> inflater;
  if (!inflater->state) return {Inflation::Outcome::damaged};
  size_t size = 0;
  switch (libdeflate_zlib_decompress(inflater->state.get(), stream.data(), stream.size(), out, room,
                                     &size)) {
    case LIBDEFLATE_SUCCESS:
      return {Inflation::Outcome::whole, size};
    case LIBDEFLATE_INSUFFICIENT_SPACE:
      return {Inflation::Outcome::needs_more_room};
    default:
      return {Inflation::Outcome::damaged};
  }
}

}  // namespace baker
