// lodepng reads the image, while libdeflate does the two slow parts: inflating and checksums.
#include <libdeflate.h>
#include <lodepng.h>

#include <boost/endian/conversion.hpp>
#include <cstring>

#include "image/decode.hpp"
#include "model/diagnostics.hpp"

namespace baker {
namespace {

constexpr size_t signature_size = 8;

[[noreturn]] void fail(std::string_view cause) {
  throw Error("the PNG is damaged: {}; restore it or export it again", cause);
}

/// Checks every chunk, then drops those that do not affect pixels, so that a quirk in some
/// program's metadata cannot stop a bake. Returns what is left of `file`.
std::span<const uint8_t> essential_chunks(std::span<uint8_t> file) {
  constexpr size_t framing = 12;  // The length, the type and the checksum.
  size_t kept = signature_size;
  for (size_t at = signature_size; at + framing <= file.size();) {
    const uint8_t* chunk = &file[at];
    const size_t length = lodepng_chunk_length(chunk);
    if (length > file.size() - at - framing) break;
    if (libdeflate_crc32(0, chunk + 4, length + 4) !=
        boost::endian::load_big_u32(chunk + 8 + length)) {
      fail("a checksum does not match");
    }
    const bool is_last = lodepng_chunk_type_equals(chunk, "IEND") != 0;
    if (lodepng_chunk_ancillary(chunk) == 0 || lodepng_chunk_type_equals(chunk, "tRNS") != 0) {
      if (kept != at) std::memmove(&file[kept], chunk, length + framing);
      kept += length + framing;
    }
    if (is_last) return file.first(kept);
    at += length + framing;
  }
  fail("it is truncated");
}

unsigned inflate(unsigned char** out, size_t* out_size, const unsigned char* in, size_t in_size,
                 const LodePNGDecompressSettings* settings) {
  const size_t capacity = *static_cast<const size_t*>(settings->custom_context);
  const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
      libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
  *out = static_cast<unsigned char*>(std::malloc(capacity));
  if (!inflater || *out == nullptr) return 1;
  return libdeflate_zlib_decompress(inflater.get(), in, in_size, *out, capacity, out_size);
}

/// lodepng would draw such a pixel black. Its rows have no padding between them.
bool has_index_past_palette(const uint8_t* indices, size_t count, const LodePNGColorMode& mode) {
  const size_t bits = mode.bitdepth;
  if (mode.colortype != LCT_PALETTE || mode.palettesize >> bits != 0) return false;
  size_t largest = 0;
  for (size_t bit = 0; bit < count * bits; bit += bits) {
    largest =
        std::max(largest, size_t{indices[bit / 8]} >> (8 - bits - bit % 8) & ((1U << bits) - 1));
  }
  return largest >= mode.palettesize;
}

}  // namespace

Image decode_png(std::string bytes) {
  const std::span file(reinterpret_cast<uint8_t*>(bytes.data()), bytes.size());
  lodepng::State state;

  unsigned width = 0;
  unsigned height = 0;
  if (const unsigned problem = lodepng_inspect(&width, &height, &state, file.data(), file.size())) {
    fail(lodepng_error_text(problem));
  }
  const Size size = checked_image_size(width, height);
  const auto png = essential_chunks(file);
  state.decoder.ignore_crc = 1;
  state.decoder.color_convert = 0;

  // Interlacing makes up to twice the rows, each with a filter byte and a part-used byte.
  const size_t capacity =
      lodepng_get_raw_size(width, height, &state.info_png.color) + 4 * height + 16;
  state.decoder.zlibsettings.custom_zlib = inflate;
  state.decoder.zlibsettings.custom_context = &capacity;
  unsigned char* samples = nullptr;
  const unsigned problem =
      lodepng_decode(&samples, &width, &height, &state, png.data(), png.size());
  std::unique_ptr<unsigned char, decltype(&std::free)> owner(samples, std::free);
  if (problem != 0) {
    fail(problem == 110 ? "its pixels do not inflate" : lodepng_error_text(problem));
  }

  const LodePNGColorMode& mode = state.info_png.color;
  if (mode.colortype == LCT_RGBA && mode.bitdepth == 8) return {size, owner.release()};
  if (has_index_past_palette(samples, size.area(), mode)) fail("a pixel lies outside the palette");
  Image image(size);
  const LodePNGColorMode rgba = lodepng_color_mode_make(LCT_RGBA, 8);
  if (const unsigned failure =
          lodepng_convert(reinterpret_cast<unsigned char*>(image.pixels().data()), samples, &rgba,
                          &mode, width, height)) {
    fail(lodepng_error_text(failure));
  }
  return image;
}

}  // namespace baker
