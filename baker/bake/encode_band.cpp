#include "bake/encode_band.hpp"

#include "bake/streams.hpp"
#include "format.hpp"

namespace baker {
namespace {

using atlasbin::format::BlockHeader;

constexpr int without_huffman = -1;  // A zstd level.
constexpr int long_matches = 7;

/// What a stream is like. Run lengths are patterned in tile sheets, and noisy in painted ones.
enum class Kind { patterned, noisy, either };

Bytes shorter(Bytes a, Bytes b) { return b.size() < a.size() ? std::move(b) : std::move(a); }

int level_for(Compression compression) {
  return compression == Compression::fast ? 1 : compression == Compression::best ? 19 : 5;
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
    append(block, compress(bytes_of(runs_.pixels), Kind::patterned));
    return block;
  }

  EncodedBlock palette(const Palette& palette) {
    EncodedBlock block = start(Transform::palette, palette.colours.size(), 0);
    append(block, compress(bytes_of(split_planes(palette.colours)), Kind::noisy));
    append(block, compress(bytes_of(palette.indices), Kind::patterned));
    return block;
  }

  EncodedBlock planar() {
    const Repeats repeats = find_repeats(runs_.pixels);
    const size_t count = repeats.colours.size();
    EncodedBlock block = start(Transform::planar, count, repeats.entries[0].size());
    for (const Stream& stream : repeats.entries) {
      append(block, compress(bytes_of(stream), Kind::noisy));
    }
    const Stream planes = split_planes(repeats.colours);
    for (size_t plane = 0; plane < 4; ++plane) {
      append(block, compress(bytes_of(planes).subspan(plane * count, count), Kind::noisy));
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
    append(block, compress(bytes_of(runs_.foreground), Kind::either));
    append(block, compress(bytes_of(runs_.background), Kind::either));
    return block;
  }

  /// A frame's entropy tables take as long to build as a kilobyte takes to come off a disk, and
  /// loading many small sheets is mostly that. So a stream gets them only if they save as much.
  template <class Encode>
  Bytes if_worth_tables(std::span<const std::byte> stream, Encode encode) {
    constexpr size_t table_cost = 1024;
    constexpr size_t always_worth_it = 32 * table_cost;
    if (stream.size() >= always_worth_it) return encode();
    Bytes light = compressor_.compress(stream, without_huffman, long_matches);
    if (light.size() <= table_cost) return light;
    Bytes full = encode();
    return full.size() + table_cost <= light.size() ? std::move(full) : std::move(light);
  }

  Bytes compress(std::span<const std::byte> stream, Kind kind) {
    const int level = level_for(compression_);
    if (compression_ == Compression::best) {
      return shorter(compressor_.entropy_code(stream), compressor_.compress(stream, level));
    }
    return if_worth_tables(stream, [&] {
      if (kind == Kind::patterned) return compressor_.compress(stream, level, long_matches);
      Bytes coded = compressor_.entropy_code(stream);
      // Huffman coding needs a bit for each byte, however regular they are, as in a smooth
      // gradient.
      const bool may_be_regular = coded.size() * 6 < stream.size();
      if (kind == Kind::noisy && !may_be_regular) return coded;
      // Matches are slow to decode, so they must save a fair share.
      const size_t most_eighths = kind == Kind::noisy ? 4 : 7;
      Bytes matched = compressor_.compress(stream, 1, long_matches);
      return matched.size() * 8 < coded.size() * most_eighths ? std::move(matched)
                                                              : std::move(coded);
    });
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
