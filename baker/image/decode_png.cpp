// lodepng reads the image, while libdeflate does the slow part: inflating.
#include <lodepng.h>

#include <algorithm>
#include <array>
#include <boost/endian/conversion.hpp>

#include "image/formats.hpp"
#include "image/inflate.hpp"
#include "image/png_chunks.hpp"
#include "model/diagnostics.hpp"

namespace baker {
namespace {

using Samples = std::unique_ptr<unsigned char, decltype(&std::free)>;

void check_lodepng(unsigned problem) {
  constexpr unsigned inflate_failed = 110;
  if (problem == inflate_failed) refuse_damaged_png("its pixels do not inflate");
  if (problem != 0) refuse_damaged_png(lodepng_error_text(problem));
}

/// The bytes of every row, each with its filter byte.
size_t inflated_size(Size size, const LodePNGInfo& info) {
  const auto pass = [&](int32_t x, int32_t y, int32_t across, int32_t down) -> size_t {
    const auto columns = static_cast<size_t>((size.width - x + across - 1) / across);
    const auto rows = static_cast<size_t>((size.height - y + down - 1) / down);
    return columns == 0 ? 0 : rows * (1 + (columns * lodepng_get_bpp(&info.color) + 7) / 8);
  };
  if (info.interlace_method == 0) return pass(0, 0, 1, 1);
  return pass(0, 0, 8, 8) + pass(4, 0, 8, 8) + pass(0, 4, 4, 8) + pass(2, 0, 4, 4) +
         pass(0, 2, 2, 4) + pass(1, 0, 2, 2) + pass(0, 1, 1, 2);
}

/// For lodepng, which takes 0 as success. Some programs write spare rows. They are inflated too,
/// for the checksum's sake, and then dropped.
unsigned inflate_rows(unsigned char** out, size_t* out_size, const unsigned char* in,
                      size_t in_size, const LodePNGDecompressSettings* settings) {
  const size_t wanted = *static_cast<const size_t*>(settings->custom_context);
  const auto inflate_up_to = [&](size_t room) {
    std::free(*out);
    *out = static_cast<unsigned char*>(std::malloc(room));
    if (*out == nullptr) return Inflation();
    return inflate_zlib({reinterpret_cast<const char*>(in), in_size}, *out, room);
  };
  Inflation rows = inflate_up_to(wanted);
  if (rows.outcome == Inflation::Outcome::needs_more_room)
    rows = inflate_up_to(2 * wanted + (1 << 20));
  *out_size = std::min(rows.size, wanted);
  return rows.outcome == Inflation::Outcome::whole ? 0 : 1;
}

/// The file's own samples, with no padding between rows.
Samples read_samples(std::span<const uint8_t> png, Size size, lodepng::State& state) {
  const size_t wanted = inflated_size(size, state.info_png);
  state.decoder.ignore_crc = 1;
  state.decoder.color_convert = 0;
  state.decoder.zlibsettings.custom_zlib = inflate_rows;
  state.decoder.zlibsettings.custom_context = &wanted;
  unsigned char* bytes = nullptr;
  unsigned width = 0;
  unsigned height = 0;
  const unsigned problem = lodepng_decode(&bytes, &width, &height, &state, png.data(), png.size());
  Samples samples(bytes, std::free);
  check_lodepng(problem);
  return samples;
}

/// A pixel that lies outside the palette is opaque black, as libpng and browsers draw it.
Image from_palette(const uint8_t* indices, Size size, const LodePNGColorMode& mode,
                   PngChunks& chunks) {
  const std::span<const uint8_t> alphas = chunks.transparency;
  std::array<Pixel, 256> palette{};
  palette.fill(opaque(0));
  for (size_t i = 0; i < mode.palettesize; ++i) {
    const unsigned char* colour = &mode.palette[4 * i];
    palette[i] = make_pixel(colour[0], colour[1], colour[2], i < alphas.size() ? alphas[i] : 255);
  }
  Image image(size);
  const size_t bits = mode.bitdepth;
  size_t bit = 0;
  size_t largest = 0;
  for (Pixel& pixel : image.pixels()) {
    const size_t byte = indices[bit / 8];
    const size_t index = bits == 8 ? byte : byte >> (8 - bits - bit % 8) & ((1U << bits) - 1);
    pixel = palette[index];
    largest = std::max(largest, index);
    bit += bits;
  }
  if (largest >= mode.palettesize) {
    chunks.warnings.emplace_back(
        "some of the PNG's pixels lie outside its palette, and are black; export it again");
  }
  return image;
}

void set_transparent_colour(LodePNGColorMode& mode, std::span<const uint8_t> colour) {
  const size_t channels = lodepng_get_channels(&mode);
  if (colour.size() < 2 * channels) refuse_damaged_png("its transparent colour is cut short");
  const auto sample = [&](size_t i) {
    return boost::endian::load_big_u16(&colour[i % channels * 2]);
  };
  mode.key_defined = 1;
  mode.key_r = sample(0);
  mode.key_g = sample(1);
  mode.key_b = sample(2);
}

Image to_rgba(Samples samples, Size size, LodePNGColorMode& mode, PngChunks& chunks) {
  if (mode.colortype == LCT_RGBA && mode.bitdepth == 8) return {size, samples.release()};
  if (mode.colortype == LCT_PALETTE) return from_palette(samples.get(), size, mode, chunks);
  if (!chunks.transparency.empty()) set_transparent_colour(mode, chunks.transparency);
  Image image(size);
  const LodePNGColorMode rgba = lodepng_color_mode_make(LCT_RGBA, 8);
  check_lodepng(lodepng_convert(reinterpret_cast<unsigned char*>(image.pixels().data()),
                                samples.get(), &rgba, &mode, static_cast<unsigned>(size.width),
                                static_cast<unsigned>(size.height)));
  return image;
}

/// Reads the header into `state`.
Size inspect_png(std::string_view bytes, lodepng::State& state) {
  constexpr size_t first_type_at = 12;
  if (bytes.size() > first_type_at && bytes.compare(first_type_at, 4, "CgBI") == 0) {
    throw Error(
        "the file is Apple's CgBI variant of PNG, which Xcode makes for an app bundle; use the "
        "original image, or export it as a standard PNG");
  }
  unsigned width = 0;
  unsigned height = 0;
  check_lodepng(lodepng_inspect(&width, &height, &state,
                                reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size()));
  return checked_image_size(width, height);
}

}  // namespace

ImageFacts probe_png(std::string_view bytes) {
  lodepng::State state;
  return {inspect_png(bytes, state), png_frame_count(bytes)};
}

DecodedImage decode_png(std::string bytes) {
  lodepng::State state;
  const Size size = inspect_png(bytes, state);
  const std::span file(reinterpret_cast<uint8_t*>(bytes.data()), bytes.size());
  LodePNGColorMode& mode = state.info_png.color;
  PngChunks chunks = sift_png_chunks(file, lodepng_is_alpha_type(&mode) != 0);
  if (chunks.is_animated) chunks.warnings.push_back(first_frame_warning("PNG"));
  Samples samples = read_samples(chunks.critical, size, state);
  return {.image = to_rgba(std::move(samples), size, mode, chunks),
          .warnings = std::move(chunks.warnings)};
}

}  // namespace baker
