#include "bake/encode_band.hpp"

#include "bake/streams.hpp"
#include "format.hpp"

namespace baker {
namespace {

using atlasbin::format::BlockHeader;

int level_for(Compression compression) {
  return compression == Compression::fast ? 1 : compression == Compression::best ? 19 : 6;
}

template <class T>
std::span<const std::byte> bytes_of(const std::vector<T>& items) {
  return std::as_bytes(std::span(items));
}

/// Writes the same runs under any of the three transforms.
class BandEncoder {
 public:
  BandEncoder(const Runs& runs, Compression compression, Compressor& compressor)
      : runs_(runs), compression_(compression), compressor_(compressor) {}

  EncodedBlock plain() {
    EncodedBlock block = start(Transform::plain, 0, 0);
    append(block, compress(bytes_of(runs_.pixels)));
    return block;
  }

  EncodedBlock palette(const Palette& palette) {
    EncodedBlock block = start(Transform::palette, palette.colours.size(), 0);
    append(block, compress(bytes_of(split_planes(palette.colours))));
    append(block, compress(bytes_of(palette.indices)));
    return block;
  }

  EncodedBlock planar() {
    const Repeats repeats = find_repeats(runs_.pixels);
    const size_t count = repeats.colours.size();
    EncodedBlock block = start(Transform::planar, count, repeats.entries[0].size());
    for (const Stream& stream : repeats.entries) append(block, compress_noise(bytes_of(stream)));
    const Stream planes = split_planes(repeats.colours);
    for (size_t plane = 0; plane < 4; ++plane) {
      append(block, compress_noise(bytes_of(planes).subspan(plane * count, count)));
    }
    return block;
  }

 private:
  static void append(EncodedBlock& block, std::span<const std::byte> bytes) {
    block.bytes.insert(block.bytes.end(), bytes.begin(), bytes.end());
  }

  EncodedBlock start(Transform transform, size_t colour_count, size_t repeat_count) {
    const BlockHeader header{
        runs_.background_colour, static_cast<uint32_t>(runs_.foreground.size()),
        static_cast<uint32_t>(runs_.pixels.size()), static_cast<uint32_t>(colour_count),
        static_cast<uint32_t>(repeat_count)};
    EncodedBlock block{transform, Bytes(sizeof header)};
    std::memcpy(block.bytes.data(), &header, sizeof header);
    append(block, compress_counts(bytes_of(runs_.foreground)));
    append(block, compress_counts(bytes_of(runs_.background)));
    return block;
  }

  Bytes compress(std::span<const std::byte> stream) {
    return compressor_.compress(stream, level_for(compression_));
  }

  Bytes compress_noise(std::span<const std::byte> stream) {
    Bytes coded = compressor_.entropy_code(stream);
    if (compression_ != Compression::best) return coded;
    Bytes matched = compress(stream);
    return matched.size() < coded.size() ? matched : coded;
  }

  /// Run lengths repeat in tile sheets and not in painted ones. Matches are slow to decode, so they
  /// must save a fair share.
  Bytes compress_counts(std::span<const std::byte> stream) {
    Bytes coded = compress_noise(stream);
    Bytes matched = compressor_.compress(stream, 1, 7);
    return matched.size() * 8 < coded.size() * 7 ? matched : coded;
  }

  const Runs& runs_;
  Compression compression_;
  Compressor& compressor_;
};

EncodedBlock smaller(EncodedBlock a, EncodedBlock b) {
  return b.bytes.size() < a.bytes.size() ? std::move(b) : std::move(a);
}

EncodedBlock as_it_is(std::span<const std::byte> bytes) {
  return {Transform::none, {bytes.begin(), bytes.end()}};
}

}  // namespace

EncodedBlock encode_band(std::span<const Pixel> band, Compression compression,
                         Compressor& compressor) {
  if (compression == Compression::none) return as_it_is(std::as_bytes(band));

  const Runs runs = split_runs(band);
  BandEncoder encoder(runs, compression, compressor);
  const std::optional<Palette> palette = find_palette(runs.pixels);
  if (compression == Compression::best) {
    EncodedBlock block = smaller(encoder.planar(), encoder.plain());
    return palette ? smaller(encoder.palette(*palette), std::move(block)) : std::move(block);
  }
  if (palette) return encoder.palette(*palette);
  // Below this, the nine frames of a planar block cost more than they save.
  constexpr size_t few_pixels = 1024;
  return runs.pixels.size() < few_pixels ? encoder.plain() : encoder.planar();
}

EncodedBlock encode_font(std::span<const std::byte> font, Compression compression,
                         Compressor& compressor) {
  if (compression == Compression::none) return as_it_is(font);
  return {Transform::plain, compressor.compress(font, level_for(compression))};
}

}  // namespace baker
