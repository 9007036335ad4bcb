// Goes straight to the codecs. The first four bytes choose the transform, the vectors and the
// band's size, and the rest are the stored block. In place of `none`, they go through the encoders.
#include <cstdlib>

#include "codec/band.hpp"
#include "encode/encode_band.hpp"
#include "texels/texels.hpp"

namespace {

namespace detail = atlasbin::detail;
using baker::Bytes;
using baker::Transform;

/// Empty if it is refused.
Bytes decode(bool is_texels, Transform transform, std::span<const std::byte> stored, size_t rows,
             size_t row_bytes, size_t vector_size) {
  detail::Workspace workspace;
  workspace.vector_size = std::min(vector_size, workspace.vector_size);
  Bytes band(rows * row_bytes);
  const auto format = is_texels ? baker::PageFormat::bc1 : baker::PageFormat::rgba8;
  if (!decode_band(workspace, format, transform, stored,
                   {band.data(), rows, row_bytes, row_bytes})) {
    band.clear();
  }
  return band;
}

void require(bool holds) {
  if (!holds) std::abort();
}

/// Takes the bytes as texel blocks, and as pixels. Each must survive being stored.
void round_trip(std::span<const std::byte> bytes, uint8_t choice) {
  const Bytes band(bytes.begin(), bytes.begin() + std::ssize(bytes) / 16 * 16);
  if (band.empty()) return;
  static baker::Compressor compressor;
  const auto texels = baker::encode_texel_band(band, 16, baker::Compression::standard, compressor);
  require(decode(true, texels.transform, texels.bytes, 1, band.size(), 64) == band);

  std::vector<baker::Pixel> pixels(band.size() / 4);
  std::memcpy(pixels.data(), band.data(), band.size());
  const auto rgba = baker::encode_band(pixels, 4, baker::Compression::standard, compressor);
  require(decode(false, rgba.transform, rgba.bytes, band.size() / 16, 16, 64) == band);

  const auto format = static_cast<baker::PageFormat>(1 + choice % 6);
  std::array<baker::Pixel, 16> decoded{};
  baker::decode_texels(std::span(band).first(layout_of(format).bytes(4, 4)), {4, 4}, format,
                       decoded);

  if (format != baker::PageFormat::bc3 && format != baker::PageFormat::bc7) return;
  pixels.resize(16);
  const auto channels = static_cast<baker::Channels>(choice / 6 % 3);
  baker::decode_texels(baker::encode_texels(pixels, {4, 4}, {format, channels}), {4, 4}, format,
                       decoded);
  for (size_t i = 0; i < pixels.size(); ++i) {
    require(baker::alpha(pixels[i]) % 255 != 0 ||
            baker::alpha(decoded[i]) == baker::alpha(pixels[i]));
    require(channels != baker::Channels::premultiplied || pixels[i] != 0 || decoded[i] == 0);
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  if (size < 4) return 0;
  const auto stored = std::as_bytes(std::span(data, size)).subspan(4);
  const auto transform = static_cast<Transform>(data[0] % (static_cast<int>(Transform::MAX) + 1));
  if (transform == Transform::none) {
    round_trip(stored, data[1]);
    return 0;
  }
  const bool is_texels = transform >= Transform::texel_strokes || data[1] % 2 != 0;
  const size_t rows = data[2] + size_t{1};
  const size_t row_bytes = (data[3] + size_t{1}) * (is_texels ? 8 : 4);
  require(decode(is_texels, transform, stored, rows, row_bytes, 16) ==
          decode(is_texels, transform, stored, rows, row_bytes, data[1] < 128 ? 32 : 64));
  return 0;
}
