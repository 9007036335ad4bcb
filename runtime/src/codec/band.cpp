#include "codec/band.hpp"

#include "codec/format_1.hpp"
#include "codec/strokes.hpp"
#include "codec/texel_groups.hpp"
#include "codec/texel_strokes.hpp"
#include "format.hpp"
#include "platform/memory.hpp"

namespace atlasbin::detail {
namespace {

constexpr size_t view_alignment = 64;

Stream as_stream(std::span<const std::byte> bytes) {
  return {reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size()};
}

/// For a view of pixels that have no place of their own. Null when out of memory.
std::byte* spare_band(Workspace& workspace) {
  if (workspace.spare_band == nullptr) {
    workspace.spare_band =
        static_cast<std::byte*>(allocate(format::max_band_bytes + view_alignment));
  }
  if (workspace.spare_band == nullptr) return nullptr;
  return workspace.spare_band +
         (0 - reinterpret_cast<uintptr_t>(workspace.spare_band)) % view_alignment;
}

Decoded decode_frames(Workspace& workspace, Stream stored, size_t size, bool is_grouped) {
  if (is_grouped && size % 16 != 0) return Status::malformed;
  const size_t content_size = is_grouped ? size + size / 16 : size;
  auto scratch = Scratch::reserve(workspace, content_size + size);
  if (!scratch) return Status::out_of_memory;
  const std::span<std::byte> content = scratch->take<std::byte>(content_size);
  if (ZSTD_decompressDCtx(workspace.zstd, content.data(), content_size, stored.data(),
                          stored.size()) != content_size) {
    return Status::malformed;
  }
  if (!is_grouped) return content.data();
  const std::span<std::byte> band = scratch->take<std::byte>(size);
  if (!ungroup_texels(content, band)) return Status::malformed;
  return band.data();
}

}  // namespace

void Rows::copy(const void* band, size_t begin, size_t end) const {
  if (first == nullptr) return;
  const size_t step = stride == row_bytes ? end - begin : 1;
  for (size_t row = begin; row < end; row += step) {
    std::memcpy(first + row * stride, static_cast<const std::byte*>(band) + row * row_bytes,
                step * row_bytes);
  }
}

Decoded decode_band(Workspace& workspace, fb::Transform transform,
                    std::span<const std::byte> stored, const Rows& rows) {
  if (transform == fb::Transform::strokes)
    return decode_strokes(workspace, as_stream(stored), rows);
  const bool is_raw = transform == fb::Transform::none;
  Rows place = rows;
  if (place.first == nullptr) {
    if (is_raw && reinterpret_cast<uintptr_t>(stored.data()) % view_alignment == 0)
      return stored.data();
    place.first = spare_band(workspace);
    if (place.first == nullptr) return Status::out_of_memory;
  }
  if (is_raw) {
    place.copy(stored.data(), 0, place.count);
  } else if (const Status status = decode_format_1(workspace, transform, as_stream(stored), place);
             status != Status::ok) {
    return status;
  }
  return place.first;
}

Decoded decode_texel_band(Workspace& workspace, fb::Transform transform,
                          std::span<const std::byte> stored, const Rows& rows) {
  Decoded band = Status::malformed;
  if (transform == fb::Transform::none) {
    band = stored.data();
  } else if (transform == fb::Transform::plain || transform == fb::Transform::texel_groups) {
    band = decode_frames(workspace, as_stream(stored), rows.bytes(),
                         transform != fb::Transform::plain);
  } else if (transform == fb::Transform::texel_strokes) {
    band = decode_texel_strokes(workspace, as_stream(stored), rows.bytes());
  }
  if (band) rows.copy(*band, 0, rows.count);
  return band;
}

}  // namespace atlasbin::detail
