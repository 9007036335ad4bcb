#include "encode/payload.hpp"

namespace baker {

namespace format = atlasbin::format;

uint32_t Payload::add_page(const PageSpec& spec, const BandedImage& page) {
  // Bands of even height share out better among threads than full ones and a sliver.
  const int32_t height = spec.size.height;
  const int32_t most_rows = static_cast<int32_t>(format::max_block_pixels) / spec.size.width;
  const int32_t rows = (height - 1) / ((height - 1) / most_rows + 1) + 1;
  const int32_t bands = (height - 1) / rows + 1;
  return add(static_cast<size_t>(bands), static_cast<uint32_t>(rows),
             [&](size_t band, Compressor& compressor) {
               const int32_t first_row = static_cast<int32_t>(band) * rows;
               Image scratch;
               return encode_band(page.rows(first_row, std::min(rows, height - first_row), scratch),
                                  static_cast<size_t>(spec.size.width),
                                  context_.options.compression, compressor);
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
    Compressor compressor = borrow_compressor();
    const auto [transform, bytes] = encode(number, compressor);
    give_back(std::move(compressor));
    blocks[number] = {transform, static_cast<uint32_t>(bytes.size()), format::checksum(bytes),
                      spool_.append(bytes)};
    digests[number] = digest_of(std::span(bytes), static_cast<uint64_t>(transform));
  });
  const std::scoped_lock lock(mutex_);
  added_.push_back({std::move(blocks), digest_of(std::span(digests)), rows_per_block});
  return static_cast<uint32_t>(added_.size() - 1);
}

Compressor Payload::borrow_compressor() {
  const std::scoped_lock lock(mutex_);
  if (idle_compressors_.empty()) return {};
  Compressor compressor = std::move(idle_compressors_.back());
  idle_compressors_.pop_back();
  return compressor;
}

void Payload::give_back(Compressor compressor) {
  const std::scoped_lock lock(mutex_);
  idle_compressors_.push_back(std::move(compressor));
}

}  // namespace baker
