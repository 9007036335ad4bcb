#include "encode/payload.hpp"

#include "cache/cache.hpp"
#include "system/borrowed.hpp"
#include "texels/texels.hpp"

namespace baker {
namespace {

namespace format = atlasbin::format;

/// A block in the cache is its bytes, then its `content`, then its transform.
Bytes to_cached(const EncodedBlock& block) {
  Bytes bytes;
  bytes.reserve(block.bytes.size() + sizeof block.content + 1);
  bytes.assign(block.bytes.begin(), block.bytes.end());
  std::ranges::copy(std::as_bytes(std::span(&block.content, 1)), std::back_inserter(bytes));
  bytes.push_back(static_cast<std::byte>(block.transform));
  return bytes;
}

EncodedBlock from_cached(Bytes bytes) {
  const auto transform = static_cast<Transform>(bytes.back());
  uint64_t content = 0;
  const size_t size = bytes.size() - sizeof content - 1;
  std::memcpy(&content, &bytes[size], sizeof content);
  bytes.resize(size);
  return {transform, std::move(bytes), content};
}

}  // namespace

uint32_t Payload::add_page(const PageSpec& spec, std::span<const BandedImage> levels) {
  return add_page(spec, KeyedPage{{}, levels});
}

uint32_t Payload::add_page(const PageSpec& spec, const KeyedPage& page) {
  const std::vector<Band> bands = bands_of(spec);
  const bool is_for_gpu = spec.format != PageFormat::rgba8;
  if (is_for_gpu) texel_bands_ += bands.size();
  const auto rows = static_cast<uint32_t>(rows_per_band(spec));
  return add(bands.size(), rows, [&](size_t band, Compressor& compressor) {
    const Digest* key = page.keys.empty() ? nullptr : &page.keys[band];
    const bool is_cached = key != nullptr && cache_->has(*key);
    EncodedBlock block =
        is_cached ? from_cached(cache_->read(*key)) : encode(spec, page, bands[band], compressor);
    if (key != nullptr && !is_cached) cache_->add(*key, to_cached(block));
    if (is_for_gpu) {
      // One such page can take seconds, so progress goes by bands.
      const size_t done = ++texel_bands_done_;
      context_.progress("bands for the GPU", done, texel_bands_);
    }
    return block;
  });
}

EncodedBlock Payload::encode(const PageSpec& spec, const KeyedPage& page, const Band& band,
                             Compressor& compressor) const {
  const Compression compression = context_.options.compression;
  const size_t row_bytes = layout_of(spec.format).row_bytes(band.size.width);
  if (page.texels) return encode_texel_band(page.texels(band), row_bytes, compression, compressor);
  const BandedImage& level = page.levels[static_cast<size_t>(band.level)];
  const Size size{level.size.width, std::min(band.size.height, level.size.height - band.y)};
  Image scratch;
  const std::span<const Pixel> pixels = level.rows(band.y, size.height, scratch);
  if (spec.format == PageFormat::rgba8) {
    return encode_band(pixels, static_cast<size_t>(size.width), compression, compressor);
  }
  return encode_texel_band(texels_of(spec, pixels, size), row_bytes, compression, compressor);
}

Bytes Payload::texels_of(const PageSpec& spec, std::span<const Pixel> pixels, Size size) const {
  const BakeOptions& options = context_.options;
  return encode_texels(pixels, size,
                       {spec.format, channels_of(spec.data, options.alpha), options.compression});
}

uint32_t Payload::add_original(const PageSpec& spec, std::span<const std::byte> file) {
  return add(
      1, static_cast<uint32_t>(spec.size.height),
      [&](size_t /*block*/, Compressor& /*compressor*/) {
        return EncodedBlock{Transform::none, {file.begin(), file.end()}, format::checksum(file)};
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
    const auto [transform, bytes, content] = encode(number, *Borrowed<Compressor>());
    blocks[number] = {transform, static_cast<uint32_t>(bytes.size()), format::checksum(bytes),
                      content, spool_.append(bytes)};
    digests[number] = digest_of(std::span(bytes), static_cast<uint64_t>(transform));
  });
  const std::scoped_lock lock(mutex_);
  added_.push_back({std::move(blocks), digest_of(std::span(digests)), rows_per_block});
  return static_cast<uint32_t>(added_.size() - 1);
}

}  // namespace baker
