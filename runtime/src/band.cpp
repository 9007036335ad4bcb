#include "band.hpp"

#include <cstdlib>

#include "format.hpp"
#include "transforms.hpp"

namespace atlasbin::detail {
namespace {

/// Hands out a block's streams in order, and the scratch arrays that hold them. The streams
/// may be used only once finished() is true.
class StreamReader {
 public:
  StreamReader(const Workspace& workspace, std::span<const std::byte> frames)
      : zstd_(workspace.zstd), free_(workspace.scratch + slack), frames_(frames) {}

  /// An upper bound on what any transform allocates for a block.
  static size_t scratch_needed(const format::BlockHeader& header, size_t band_bytes) {
    constexpr size_t most_arrays = 16;
    return 2 * size_t{header.run_count} + 5 * size_t{header.repeat_count} +
           8 * size_t{header.colour_count} + 5 * size_t{header.pixel_count} + band_bytes +
           most_arrays * 2 * slack;
  }

  template <class T>
  std::span<T> allocate(size_t count) {
    T* array = reinterpret_cast<T*>(free_);
    free_ += (count * sizeof(T) + 2 * slack - 1) / slack * slack;
    return {array, count};
  }

  /// The next stream, which must hold exactly `count` elements. An empty one has no frame.
  template <class T = uint8_t>
  std::span<T> read(size_t count) {
    const std::span<T> stream = allocate<T>(count);
    if (count == 0 || failed_) return stream;
    const size_t size = ZSTD_findFrameCompressedSize(frames_.data(), frames_.size());
    failed_ =
        ZSTD_isError(size) != 0 || ZSTD_decompressDCtx(zstd_, stream.data(), stream.size_bytes(),
                                                       frames_.data(), size) != stream.size_bytes();
    if (!failed_) frames_ = frames_.subspan(size);
    return stream;
  }

  /// Whether every stream was sound and nothing is left over.
  bool finished() const { return !failed_ && frames_.empty(); }

 private:
  ZSTD_DCtx* zstd_;
  std::byte* free_;
  std::span<const std::byte> frames_;
  bool failed_ = false;
};

using Pixels = std::optional<std::span<const Pixel>>;

std::span<const Pixel> merge(StreamReader& streams, const Planes& planes, size_t count) {
  const auto colours = streams.allocate<Pixel>(count);
  merge_planes(planes, colours);
  return colours;
}

Pixels read_plain(StreamReader& streams, const format::BlockHeader& header) {
  const auto pixels = streams.read<Pixel>(header.pixel_count);
  return streams.finished() ? Pixels(pixels) : std::nullopt;
}

Pixels read_palette(StreamReader& streams, const format::BlockHeader& header) {
  const size_t count = header.colour_count;
  const uint8_t* planes = streams.read(4 * count).data();
  const Stream indices = streams.read(header.pixel_count);
  if (!streams.finished()) return std::nullopt;

  const auto palette =
      merge(streams, {planes, planes + count, planes + 2 * count, planes + 3 * count}, count);
  const auto pixels = streams.allocate<Pixel>(indices.size());
  return look_up_palette(palette, indices, pixels.data()) ? Pixels(pixels) : std::nullopt;
}

Pixels read_planar(StreamReader& streams, const format::BlockHeader& header) {
  // Braced lists are evaluated from left to right.
  const auto entries = [&] { return streams.read(header.repeat_count); };
  const auto plane = [&] { return streams.read(header.colour_count).data(); };
  const Repeats repeats{entries(), entries(), entries(), entries(), entries()};
  const Planes planes{plane(), plane(), plane(), plane()};
  if (!streams.finished()) return std::nullopt;

  const auto colours = merge(streams, planes, header.colour_count);
  const auto pixels = streams.allocate<Pixel>(header.pixel_count);
  return expand_repeats(repeats, colours, pixels) ? Pixels(pixels) : std::nullopt;
}

bool is_possible(const format::BlockHeader& header, size_t band_pixels) {
  return header.run_count <= band_pixels && header.pixel_count <= band_pixels &&
         (header.run_count != 0 || header.pixel_count == band_pixels) &&
         header.colour_count <= header.pixel_count && header.repeat_count <= header.pixel_count;
}

bool reserve_scratch(Workspace& workspace, size_t size) {
  if (size <= workspace.scratch_size) return true;
  std::free(workspace.scratch);
  workspace.scratch = static_cast<std::byte*>(std::malloc(std::bit_ceil(size)));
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
  if (!reserve_scratch(workspace, StreamReader::scratch_needed(header, band_bytes))) {
    return Status::out_of_memory;
  }

  StreamReader streams(workspace, stored.subspan(sizeof header));
  const Runs runs{streams.read(header.run_count), streams.read(header.run_count),
                  header.background};
  const Pixels pixels = transform == fb::Transform::palette  ? read_palette(streams, header)
                        : transform == fb::Transform::planar ? read_planar(streams, header)
                                                             : read_plain(streams, header);
  if (!pixels) return Status::malformed;
  if (header.run_count == 0) return copy_rows(std::as_bytes(*pixels).data(), rows);

  // Runs ignore row ends, so rows with gaps between them go through scratch memory.
  const bool gapless = rows.stride == rows.row_bytes;
  const auto band =
      gapless ? std::span(rows.first, band_bytes) : streams.allocate<std::byte>(band_bytes);
  if (!expand_runs(runs, *pixels, band)) return Status::malformed;
  return gapless ? Status::ok : copy_rows(band.data(), rows);
}

}  // namespace atlasbin::detail
