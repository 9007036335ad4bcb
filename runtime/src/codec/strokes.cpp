// Paints RGBA8 from strokes. Each copies some fresh colours, then repeats earlier pixels or the
// background, as LZ77 does with bytes. All streams are decoded and their totals checked first, so
// the loop that paints needs one test for each stroke, and may copy whole vectors past its end.
#include "codec/strokes.hpp"

#include <algorithm>

#include "codec/sequences.hpp"

namespace atlasbin::detail {
namespace {

// Copies overshoot by up to this many pixels.
constexpr size_t fresh_stride = 16;
template <class Vector>
constexpr size_t repeat_stride = Vector::size == 64 ? 48 : 32;

/// The margin before the band holds enough background pixels for any stroke to copy. Positions
/// count from the start of that margin.
constexpr size_t band_start = canvas_margin / sizeof(Pixel);
static_assert(band_start > UINT8_MAX);

/// What remains to be painted.
struct Brush {
  const uint8_t* fresh_counts;
  const uint8_t* lengths;
  const uint32_t* distances;
  const Pixel* colours;
  size_t at = band_start;
};

/// Repeats the `distance` pixels before `to`, which are fewer than a vector holds.
template <class Vector>
void repeat_pattern(Pixel* to, size_t distance, size_t length) {
  const Pixel* pattern = to - distance;
  const Pixel* end = to + length;
  if (distance == 1) {
    for (const Pixel colour = *pattern; to < end; to += repeat_stride<Vector>) {
      std::fill_n(to, repeat_stride<Vector>, colour);
    }
    return;
  }
  // Each copy doubles what there is of the pattern.
  for (; distance < Vector::size / sizeof(Pixel) && to < end; to += distance, distance *= 2) {
    Vector::move(to, pattern);
  }
  if (to < end) {
    copy_strides<Vector, fresh_stride>(to, pattern, static_cast<size_t>(end - to));
  }
}

/// False if a stroke reaches back past the band's start.
template <class Vector>
bool paint_strokes(Brush& brush, size_t count, Pixel* canvas) {
  auto [fresh_counts, lengths, distances, colours, at] = brush;
  for (size_t i = 0; i < count; ++i) {
    const size_t fresh = fresh_counts[i];
    const size_t length = lengths[i];
    const size_t distance = distances[i];
    copy_strides<Vector, fresh_stride>(canvas + at, colours, fresh);
    colours += fresh;
    at += fresh;
    if (distance + band_start > at) return false;
    if (distance - 1 < Vector::size / sizeof(Pixel) - 1) [[unlikely]] {
      repeat_pattern<Vector>(canvas + at, distance, length);
    } else {
      // A distance of 0 leads to the background, without a branch.
      const size_t from = (at - distance) & (0 - size_t{distance != 0});
      copy_strides<Vector, repeat_stride<Vector>>(canvas + at, canvas + from, length);
    }
    at += length;
  }
  brush = {fresh_counts + count, lengths + count, distances + count, colours, at};
  return true;
}

/// Strokes read earlier pixels, so they are painted on `canvas`. Finished rows are copied out from
/// there while they are still in the cache.
bool paint_band(Brush brush, size_t stroke_count, Pixel* canvas, const Rows& rows,
                size_t vector_size) {
  constexpr size_t strokes_together = 128;
  size_t rows_done = 0;
  for (size_t first = 0; first < stroke_count; first += strokes_together) {
    const size_t count = std::min(strokes_together, stroke_count - first);
    const auto paint = [=, &brush]<class Vector>(Vector /*vector*/) {
      return paint_strokes<Vector>(brush, count, canvas);
    };
    if (!with_vectors(vector_size, paint)) return false;
    const size_t rows_painted = (brush.at - band_start) / rows.width();
    rows.copy(canvas + band_start, rows_done, rows_painted);
    rows_done = rows_painted;
  }
  return true;
}

}  // namespace

Status decode_strokes(Workspace& workspace, Stream stored, const Rows& rows) {
  format::StrokesHeader header{};
  if (stored.size() < sizeof header) return Status::malformed;
  std::memcpy(&header, stored.data(), sizeof header);
  if (header.alpha_steps > 1 || !is_possible(header.colours, rows.pixels()) ||
      !is_possible(header.distances, rows.pixels())) {
    return Status::malformed;
  }
  // The counts and lengths fit where the list of distances was.
  auto scratch = Scratch::reserve(
      workspace, scratch_needed(header.colours) + scratch_needed(header.distances));
  if (!scratch) return Status::out_of_memory;

  StreamReader streams(workspace, stored.subspan(sizeof header));
  const Pixel* colours = read_colours(header.colours, header.alpha_steps != 0, streams, *scratch);
  const uint32_t* distances = read_distances(header.distances, streams, *scratch);
  const Stream fresh_counts = streams.next(header.distances.count, *scratch);
  const Stream lengths = streams.next(header.distances.count, *scratch);
  const auto sum = [&](Stream counts) {
    return with_vectors(workspace.vector_size, [=](auto /*vector*/) {
      return total(counts, [](uint8_t count) { return count; });
    });
  };
  if (colours == nullptr || distances == nullptr || !streams.finished() ||
      sum(fresh_counts) != header.colours.count ||
      sum(lengths) != rows.pixels() - header.colours.count) {
    return Status::malformed;
  }

  Pixel* canvas = reinterpret_cast<Pixel*>(rows.canvas) - band_start;
  std::fill_n(canvas, band_start, header.background);
  const Brush brush{fresh_counts.data(), lengths.data(), distances, colours};
  return paint_band(brush, lengths.size(), canvas, rows, workspace.vector_size) ? Status::ok
                                                                                : Status::malformed;
}

}  // namespace atlasbin::detail
