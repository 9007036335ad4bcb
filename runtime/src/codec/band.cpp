#include "codec/band.hpp"

#include <bit>

#include "codec/format_1.hpp"
#include "codec/strokes.hpp"
#include "codec/texel_groups.hpp"
#include "codec/texel_strokes.hpp"

namespace atlasbin::detail {
namespace {

Status decode_texel_groups(Workspace& workspace, Stream stored, std::span<std::byte> band) {
  if (band.size() % 16 != 0) return Status::malformed;
  const size_t size = band.size() + band.size() / 16;  // Each texel block has its group's number.
  auto scratch = Scratch::reserve(workspace, size);
  if (!scratch) return Status::out_of_memory;
  const std::span<std::byte> sorted = scratch->take<std::byte>(size);
  const bool sound = workspace.decompress(stored, sorted) && ungroup_texels(sorted, band);
  return sound ? Status::ok : Status::malformed;
}

Status decode_texels(Workspace& workspace, fb::Transform transform, Stream stored,
                     std::span<std::byte> band) {
  switch (transform) {
    case fb::Transform::plain:
      return workspace.decompress(stored, band) ? Status::ok : Status::malformed;
    case fb::Transform::texel_groups:
      return decode_texel_groups(workspace, stored, band);
    case fb::Transform::texel_strokes:
      return decode_texel_strokes(stored, band, workspace.vector_size);
    default:
      return Status::malformed;
  }
}

}  // namespace

void Rows::copy(const void* band, size_t begin, size_t end) const {
  if (first == nullptr) return;
  // Rows without gaps go in one copy.
  const size_t step = stride == row_bytes ? end - begin : 1;
  for (size_t row = begin; row < end; row += step) {
    std::memcpy(first + row * stride, static_cast<const std::byte*>(band) + row * row_bytes,
                step * row_bytes);
  }
}

Decoded decode_band(Workspace& workspace, PageFormat format, fb::Transform transform,
                    std::span<const std::byte> stored, Rows rows) {
  const bool is_rgba8 = format == PageFormat::rgba8;
  const bool is_aligned = reinterpret_cast<uintptr_t>(stored.data()) % Buffer::alignment == 0;
  // What is stored as it is needs no canvas, unless it is RGBA8 that a view would find misaligned.
  if (transform == fb::Transform::none && (rows.first != nullptr || !is_rgba8 || is_aligned)) {
    rows.copy(stored.data(), 0, rows.count);
    return stored.data();
  }

  if (!workspace.prepare_zstd()) return Status::out_of_memory;
  if (rows.canvas == nullptr) {
    std::byte* memory = workspace.canvas.reserve(std::bit_ceil(rows.bytes()) + 2 * canvas_margin);
    if (memory == nullptr) return Status::out_of_memory;
    rows.canvas = memory + canvas_margin;
  }
  const Stream stream = stream_of(stored);
  Status status = Status::ok;
  if (transform == fb::Transform::none) {
    std::memcpy(rows.canvas, stored.data(), stored.size());
  } else if (!is_rgba8) {
    status = decode_texels(workspace, transform, stream, {rows.canvas, rows.bytes()});
    if (status == Status::ok) rows.copy(rows.canvas, 0, rows.count);
  } else if (transform == fb::Transform::strokes) {
    status = decode_strokes(workspace, stream, rows);
  } else {
    // Format 1's transforms write straight to the rows, so a view's rows are the canvas.
    if (rows.first == nullptr) rows.first = rows.canvas;
    status = decode_format_1(workspace, transform, stream, rows);
  }
  if (status != Status::ok) return status;
  return rows.canvas;
}

}  // namespace atlasbin::detail
