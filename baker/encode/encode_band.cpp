#include "encode/encode_band.hpp"

#include "encode/sequences.hpp"
#include "encode/strokes.hpp"
#include "encode/texel_strokes.hpp"

namespace baker {
namespace {

/// A byte is worth about a nanosecond and a half of loading.
constexpr Prices load_time_prices{.huffman_table = 100,
                                  .zstd_frame = 200,
                                  .huffman = 23,
                                  .packed = 3,
                                  .sums = 9,
                                  .zstd = 2,
                                  .table_picks = 10,
                                  .list_picks = 24,
                                  .list = 20};

Bytes write_strokes(Strokes strokes, bool smallest, Compressor& compressor) {
  const Prices prices = smallest ? Prices() : load_time_prices;
  SequencePlan colours = plan_colours(strokes.colours, prices);
  SequencePlan distances = plan_distances(strokes.distances, prices);
  const atlasbin::format::StrokesHeader header{strokes.background, colours.alpha_steps ? 1U : 0U,
                                               colours.header, distances.header};
  const auto header_bytes = std::as_bytes(std::span(&header, 1));
  Bytes block(header_bytes.begin(), header_bytes.end());
  const auto write = [&](StreamPlan stream) {
    stream.try_zstd(compressor, smallest, prices);
    stream.append_to(block);
  };
  for (StreamPlan& stream : colours.streams) write(std::move(stream));
  for (StreamPlan& stream : distances.streams) write(std::move(stream));
  write(StreamPlan(std::move(strokes.fresh_counts), StreamKind::plain, prices));
  write(StreamPlan(std::move(strokes.lengths), StreamKind::plain, prices));
  return block;
}

/// Only trying shows which repeats are better left to zstd.
Bytes smallest_strokes(std::span<const Pixel> band, size_t width, Compressor& compressor) {
  Bytes smallest;
  for (const int32_t fresh_bits : {1, 6, 12, 20}) {
    const Search search{.depth = 64, .looks_ahead = true, .fresh_bits = fresh_bits};
    Bytes block = write_strokes(find_strokes(band, width, search), true, compressor);
    if (smallest.empty() || block.size() < smallest.size()) smallest = std::move(block);
  }
  return smallest;
}

EncodedBlock as_it_is(std::span<const std::byte> bytes) {
  return {Transform::none, {bytes.begin(), bytes.end()}};
}

}  // namespace

EncodedBlock encode_band(std::span<const Pixel> band, size_t width, Compression compression,
                         Compressor& compressor) {
  if (compression == Compression::none) return as_it_is(std::as_bytes(band));
  if (compression == Compression::best) {
    return {Transform::strokes, smallest_strokes(band, width, compressor)};
  }
  const bool fast = compression == Compression::fast;
  const Search search{
      .depth = fast ? 1U : 4U, .looks_ahead = !fast, .fresh_bits = likely_fresh_bits(band)};
  return {Transform::strokes, write_strokes(find_strokes(band, width, search), false, compressor)};
}

EncodedBlock encode_texel_band(Bytes band, size_t row_bytes, Compression compression,
                               Compressor& compressor) {
  if (compression == Compression::best) {
    Bytes frame = compressor.compress(band, 17);
    if (frame.size() < band.size()) return {Transform::plain, std::move(frame)};
  } else if (compression != Compression::none) {
    // A band that is stored as it is loads without a copy, which is worth a few bytes.
    Bytes strokes = write_texel_strokes(band, row_bytes, compression == Compression::fast ? 2 : 16);
    if (strokes.size() < band.size() - band.size() / 16) {
      return {Transform::texel_strokes, std::move(strokes)};
    }
  }
  return {Transform::none, std::move(band)};
}

EncodedBlock encode_font(std::span<const std::byte> font, Compression compression,
                         Compressor& compressor) {
  if (compression == Compression::none) return as_it_is(font);
  const int level = compression == Compression::fast   ? 1
                    : compression == Compression::best ? 19
                                                       : 6;
  return {Transform::plain, compressor.compress(font, level)};
}

}  // namespace baker
