#include "encode/encode_band.hpp"

#include "encode/frame_writer.hpp"
#include "encode/streams.hpp"
#include "format.hpp"

namespace baker {
namespace {

/// Writes the same runs under any of the three transforms.
class BandEncoder {
 public:
  BandEncoder(const Runs& runs, Compression compression, Compressor& compressor)
      : runs_(runs), frames_(compression, compressor) {}

  EncodedBlock plain() {
    frames_.add(std::as_bytes(std::span(runs_.pixels)), StreamKind::patterned);
    return finish(Transform::plain, 0, 0);
  }

  EncodedBlock palette(const Palette& palette) {
    add(palette.indices, StreamKind::patterned);
    add(split_planes(palette.colours), StreamKind::noisy);
    return finish(Transform::palette, palette.colours.size(), 0);
  }

  EncodedBlock planar() {
    const Repeats repeats = find_repeats(runs_.pixels);
    const size_t count = repeats.colours.size();
    const Stream planes = split_planes(repeats.colours);
    for (size_t plane = 0; plane < 4; ++plane) {
      add(std::span(planes).subspan(plane * count, count), StreamKind::noisy);
    }
    for (const Stream& stream : repeats.entries) add(stream, StreamKind::noisy);
    return finish(Transform::planar, count, repeats.entries[0].size());
  }

 private:
  void add(std::span<const uint8_t> stream, StreamKind kind) {
    frames_.add(std::as_bytes(stream), kind);
  }

  EncodedBlock finish(Transform transform, size_t colour_count, size_t repeat_count) {
    add(runs_.foreground, StreamKind::either);
    add(runs_.background, StreamKind::either);
    const atlasbin::format::BlockHeader header{
        runs_.background_colour, static_cast<uint32_t>(runs_.foreground.size()),
        static_cast<uint32_t>(runs_.pixels.size()), static_cast<uint32_t>(colour_count),
        static_cast<uint32_t>(repeat_count)};
    return {transform, frames_.take(std::as_bytes(std::span(&header, 1)))};
  }

  const Runs& runs_;
  FrameWriter frames_;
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
  // Planes serve Huffman coding, which so small a stream goes without.
  constexpr size_t few_pixels = 1024;
  return runs.pixels.size() < few_pixels ? encoder.plain() : encoder.planar();
}

EncodedBlock encode_font(std::span<const std::byte> font, Compression compression,
                         Compressor& compressor) {
  if (compression == Compression::none) return as_it_is(font);
  return {Transform::plain, compressor.compress(font, zstd_level(compression))};
}

}  // namespace baker
