#include "codec/band.hpp"

#include "codec/format_1.hpp"
#include "codec/strokes.hpp"

namespace atlasbin::detail {

void Rows::copy(const void* band, size_t begin, size_t end) const {
  const size_t step = stride == row_bytes ? end - begin : 1;
  for (size_t row = begin; row < end; row += step) {
    std::memcpy(first + row * stride, static_cast<const std::byte*>(band) + row * row_bytes,
                step * row_bytes);
  }
}

Status decode_band(Workspace& workspace, fb::Transform transform, std::span<const std::byte> stored,
                   const Rows& rows) {
  const Stream bytes(reinterpret_cast<const uint8_t*>(stored.data()), stored.size());
  if (transform == fb::Transform::strokes) return decode_strokes(workspace, bytes, rows);
  if (transform != fb::Transform::none) return decode_format_1(workspace, transform, bytes, rows);
  rows.copy(stored.data(), 0, rows.count);
  return Status::ok;
}

}  // namespace atlasbin::detail
