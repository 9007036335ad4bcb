#include "encode/payload.hpp"

#include "system/borrowed.hpp"
#include "texels/texels.hpp"

namespace baker {
namespace {

namespace format = atlasbin::format;

/// Bands of even height share out better among threads than full ones and a sliver.
int32_t rows_per_band(const PageSpec& spec) {
  const int32_t side = layout_of(spec.format).block_side;
  const int32_t height = (spec.size.height - 1) / side + 1;
  const int32_t most = static_cast<int32_t>(format::max_block_pixels) / spec.size.width / side;
  return ((height - 1) / ((height - 1) / most + 1) + 1) * side;
}

}  // namespace

uint32_t Payload::add_page(const PageSpec& spec, std::span<const BandedImage> levels) {
  const int32_t rows = rows_per_band(spec);
  std::vector<std::pair<const BandedImage*, int32_t>> bands;
  for (const BandedImage& level : levels) {
    for (int32_t y = 0; y < level.size.height; y += rows) bands.emplace_back(&level, y);
  }
  if (spec.format != PageFormat::rgba8) texel_bands_ += bands.size();
  return add(bands.size(), static_cast<uint32_t>(rows), [&](size_t band, Compressor& compressor) {
    const auto [level, y] = bands[band];
    const Size size{level->size.width, std::min(rows, level->size.height - y)};
    Image scratch;
    const std::span<const Pixel> pixels = level->rows(y, size.height, scratch);
    if (spec.format != PageFormat::rgba8) return encode_texel_rows(pixels, size, spec, compressor);
    return encode_band(pixels, static_cast<size_t>(size.width), context_.options.compression,
                       compressor);
  });
}

EncodedBlock Payload::encode_texel_rows(std::span<const Pixel> pixels, Size size,
                                        const PageSpec& spec, Compressor& compressor) {
  const BakeOptions& options = context_.options;
  const Channels channels = channels_of(spec.data, options.alpha);
  EncodedBlock block = encode_texel_band(
      encode_texels(pixels, size, {spec.format, channels, options.compression}),
      layout_of(spec.format).row_bytes(size.width), options.compression, compressor);
  // One such page can take seconds.
  const size_t done = ++texel_bands_done_;
  context_.progress("bands for the GPU", done, texel_bands_);
  return block;
}

uint32_t Payload::add_original(const PageSpec& spec, std::span<const std::byte> file) {
  return add(1, static_cast<uint32_t>(spec.size.height),
             [&](size_t /*block*/, Compressor& /*compressor*/) {
               return EncodedBlock{Transform::none, {file.begin(), file.end()}};
             });
}

uint32_t Payload::add_font(std::span<const std::byte> font) {
  return add(1, 0, [&](size_t /*block*/, Compressor& compressor) {
    return encode_font(font, context_.options.compression, compressor);
  });
}

void Payload::read(const SpooledBlock& block, Bytes& bytes) const {
  bytes.resize(block.size);
  spool_.read(block.spool_offset, bytes);
}

uint32_t Payload::add(size_t block_count, uint32_t rows_per_block,
                      const std::function<EncodedBlock(size_t, Compressor&)>& encode) {
  std::vector<SpooledBlock> blocks(block_count);
  std::vector<Digest> digests(block_count);
  context_.workers.for_each(block_count, [&](size_t number) {
    const auto [transform, bytes] = encode(number, *Borrowed<Compressor>());
    blocks[number] = {transform, static_cast<uint32_t>(bytes.size()), format::checksum(bytes),
                      spool_.append(bytes)};
    digests[number] = digest_of(std::span(bytes), static_cast<uint64_t>(transform));
  });
  const std::scoped_lock lock(mutex_);
  added_.push_back({std::move(blocks), digest_of(std::span(digests)), rows_per_block});
  return static_cast<uint32_t>(added_.size() - 1);
}

}  // namespace baker
