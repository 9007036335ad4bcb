#include "encode/encode_band.hpp"

#include <algorithm>
#include <bit>

#include "encode/sequences.hpp"
#include "encode/strokes.hpp"
#include "encode/texel_strokes.hpp"
#include "texel_transforms.hpp"

namespace baker {
namespace {

/// They take a byte of the file to be worth about a nanosecond and a half of loading.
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

/// Short repeats may be better left to zstd. Only trying several costs for a fresh colour shows.
Bytes smallest_strokes(std::span<const Pixel> band, size_t width, Compressor& compressor) {
  Bytes smallest;
  for (const int32_t fresh_bits : {1, 6, 12, 20}) {
    const Search search{.depth = 64, .looks_ahead = true, .fresh_bits = fresh_bits};
    Bytes block = write_strokes(find_strokes(band, width, search), true, compressor);
    if (smallest.empty() || block.size() < smallest.size()) smallest = std::move(block);
  }
  return smallest;
}

/// A BC7 block's lowest set bit gives its mode, and so what each of its bits means. Like halves of
/// like blocks compress better in frames of their own.
Bytes grouped_frames(std::span<const std::byte> band, int level, Compressor& compressor) {
  constexpr size_t half = atlasbin::format::texel_group_half;
  std::array<Bytes, 1 + 2 * atlasbin::format::texel_group_count> parts;
  for (size_t at = 0; at < band.size(); at += 2 * half) {
    const auto group = static_cast<size_t>(std::countr_zero(static_cast<uint8_t>(band[at])));
    parts[0].push_back(static_cast<std::byte>(group));
    for (size_t i = 0; i < 2 * half; ++i) parts[1 + 2 * group + i / half].push_back(band[at + i]);
  }
  Bytes frames;
  for (const Bytes& part : parts) {
    if (part.empty()) continue;
    std::ranges::copy(compressor.compress(part, level), std::back_inserter(frames));
  }
  return frames;
}

EncodedBlock smallest_texels(std::span<const std::byte> band, Compressor& compressor) {
  constexpr int trial_level = 5;
  constexpr int level = 17;
  if (band.size() % 16 == 0 && grouped_frames(band, trial_level, compressor).size() <
                                   compressor.compress(band, trial_level).size()) {
    return {Transform::texel_groups, grouped_frames(band, level, compressor)};
  }
  return {Transform::plain, compressor.compress(band, level)};
}

EncodedBlock as_it_is(std::span<const std::byte> bytes) {
  return {Transform::none, {bytes.begin(), bytes.end()}};
}

EncodedBlock store_pixels(std::span<const Pixel> band, size_t width, Compression compression,
                          Compressor& compressor) {
  if (compression == Compression::none) return as_it_is(std::as_bytes(band));
  if (compression == Compression::best) {
    return {Transform::strokes, smallest_strokes(band, width, compressor)};
  }
  const bool fast = compression == Compression::fast;
  const Search search{
      .depth = fast ? 1U : 5U, .looks_ahead = !fast, .fresh_bits = likely_fresh_bits(band)};
  return {Transform::strokes, write_strokes(find_strokes(band, width, search), false, compressor)};
}

EncodedBlock store_texels(Bytes band, size_t row_bytes, Compression compression,
                          Compressor& compressor) {
  if (compression == Compression::best) {
    EncodedBlock smallest = smallest_texels(band, compressor);
    if (smallest.bytes.size() < band.size()) return smallest;
  } else if (compression != Compression::none) {
    // A band that is stored as it is loads without a copy, which is worth a few bytes.
    Bytes strokes = write_texel_strokes(band, row_bytes, compression == Compression::fast ? 2 : 16);
    if (strokes.size() < band.size() - band.size() / 16) {
      return {Transform::texel_strokes, std::move(strokes)};
    }
  }
  return {Transform::none, std::move(band)};
}

}  // namespace

EncodedBlock encode_band(std::span<const Pixel> band, size_t width, Compression compression,
                         Compressor& compressor) {
  EncodedBlock block = store_pixels(band, width, compression, compressor);
  block.content = atlasbin::format::checksum(std::as_bytes(band));
  return block;
}

EncodedBlock encode_texel_band(Bytes band, size_t row_bytes, Compression compression,
                               Compressor& compressor) {
  const uint64_t content = atlasbin::format::checksum(band);
  EncodedBlock block = store_texels(std::move(band), row_bytes, compression, compressor);
  block.content = content;
  return block;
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
