#include "codec/band.hpp"

#include "codec/transforms.hpp"
#include "format.hpp"
#include "platform/memory.hpp"

namespace atlasbin::detail {
namespace {

/// Hands out a block's streams in order, and then arrays to transform them in.
class Scratch {
 public:
  /// An upper bound on what any transform takes for a block.
  static size_t needed(const format::BlockHeader& header, size_t stream_bytes, size_t band_bytes) {
    constexpr size_t most_arrays = 5;
    return stream_bytes + (size_t{header.colour_count} + header.pixel_count) * sizeof(Pixel) +
           band_bytes + most_arrays * 2 * slack;
  }

  Scratch(std::byte* memory, size_t stream_bytes)
      : free_(memory + slack), streams_(allocate<uint8_t>(stream_bytes).data()) {}

  template <class T>
  std::span<T> allocate(size_t count) {
    T* array = reinterpret_cast<T*>(free_);
    free_ += (count * sizeof(T) + 2 * slack - 1) / slack * slack;
    return {array, count};
  }

  /// Where the streams that have not been handed out start.
  uint8_t* streams() const { return streams_; }

  /// Only the first stream is aligned.
  Stream next_stream(size_t size) { return {std::exchange(streams_, streams_ + size), size}; }

 private:
  std::byte* free_;
  uint8_t* streams_;
};

size_t stream_bytes(fb::Transform transform, const format::BlockHeader& header) {
  const size_t runs = 2 * size_t{header.run_count};
  const size_t planes = 4 * size_t{header.colour_count};
  if (transform == fb::Transform::palette) return header.pixel_count + planes + runs;
  if (transform == fb::Transform::planar) return planes + 5 * size_t{header.repeat_count} + runs;
  return header.pixel_count * sizeof(Pixel) + runs;
}

using Pixels = std::optional<std::span<const Pixel>>;

std::span<const Pixel> read_colours(Scratch& scratch, size_t count) {
  const auto colours = scratch.allocate<Pixel>(count);
  merge_planes(scratch.next_stream(4 * count), colours);
  return colours;
}

Pixels read_plain(Scratch& scratch, const format::BlockHeader& header) {
  const Stream bytes = scratch.next_stream(header.pixel_count * sizeof(Pixel));
  return std::span(reinterpret_cast<const Pixel*>(bytes.data()), header.pixel_count);
}

Pixels read_palette(Scratch& scratch, const format::BlockHeader& header) {
  const Stream indices = scratch.next_stream(header.pixel_count);
  const auto palette = read_colours(scratch, header.colour_count);
  const auto pixels = scratch.allocate<Pixel>(indices.size());
  return look_up_palette(palette, indices, pixels.data()) ? Pixels(pixels) : std::nullopt;
}

Pixels read_planar(Scratch& scratch, const format::BlockHeader& header) {
  const auto colours = read_colours(scratch, header.colour_count);
  // Braced lists are evaluated from left to right.
  const auto entries = [&] { return scratch.next_stream(header.repeat_count); };
  const Repeats repeats{entries(), entries(), entries(), entries(), entries()};
  const auto pixels = scratch.allocate<Pixel>(header.pixel_count);
  return expand_repeats(repeats, colours, pixels) ? Pixels(pixels) : std::nullopt;
}

bool is_possible(const format::BlockHeader& header, size_t band_pixels) {
  return header.run_count <= band_pixels && header.pixel_count <= band_pixels &&
         (header.run_count != 0 || header.pixel_count == band_pixels) &&
         header.colour_count <= header.pixel_count && header.repeat_count <= header.pixel_count;
}

bool reserve_scratch(Workspace& workspace, size_t size) {
  if (size <= workspace.scratch_size) return true;
  deallocate(workspace.scratch);
  workspace.scratch = static_cast<std::byte*>(allocate(std::bit_ceil(size)));
  workspace.scratch_size = workspace.scratch != nullptr ? std::bit_ceil(size) : 0;
  return workspace.scratch != nullptr;
}

Status copy_rows(const std::byte* from, const Rows& rows) {
  for (size_t row = 0; row < rows.count; ++row) {
    std::memcpy(rows.first + row * rows.stride, from + row * rows.row_bytes, rows.row_bytes);
  }
  return Status::ok;
}

}  // namespace

Status decode_band(Workspace& workspace, fb::Transform transform, std::span<const std::byte> stored,
                   const Rows& rows) {
  if (transform == fb::Transform::none) return copy_rows(stored.data(), rows);

  const size_t band_bytes = rows.count * rows.row_bytes;
  format::BlockHeader header{};
  if (stored.size() < sizeof header) return Status::malformed;
  std::memcpy(&header, stored.data(), sizeof header);
  if (!is_possible(header, band_bytes / sizeof(Pixel))) return Status::malformed;
  const size_t size = stream_bytes(transform, header);
  if (!reserve_scratch(workspace, Scratch::needed(header, size, band_bytes))) {
    return Status::out_of_memory;
  }

  Scratch scratch(workspace.scratch, size);
  const auto frames = stored.subspan(sizeof header);
  if (ZSTD_decompressDCtx(workspace.zstd, scratch.streams(), size, frames.data(), frames.size()) !=
      size) {
    return Status::malformed;
  }
  const Pixels pixels = transform == fb::Transform::palette  ? read_palette(scratch, header)
                        : transform == fb::Transform::planar ? read_planar(scratch, header)
                                                             : read_plain(scratch, header);
  if (!pixels) return Status::malformed;
  if (header.run_count == 0) return copy_rows(std::as_bytes(*pixels).data(), rows);

  const Runs runs{scratch.next_stream(header.run_count), scratch.next_stream(header.run_count),
                  header.background};
  // Runs ignore row ends, so rows with gaps between them go through scratch memory.
  const bool gapless = rows.stride == rows.row_bytes;
  const auto band =
      gapless ? std::span(rows.first, band_bytes) : scratch.allocate<std::byte>(band_bytes);
  if (!expand_runs(runs, *pixels, band)) return Status::malformed;
  return gapless ? Status::ok : copy_rows(band.data(), rows);
}

}  // namespace atlasbin::detail
