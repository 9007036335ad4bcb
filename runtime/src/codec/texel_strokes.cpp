// Texel blocks are too dense for entropy coding to pay for its time, so a stroke is two plain
// copies: some fresh bytes, then a repeat of earlier ones that never overlaps itself.
#include "codec/texel_strokes.hpp"

#include "texel_transforms.hpp"

namespace atlasbin::detail {
namespace {

using format::TexelStroke;

/// False unless the strokes use up `fresh` and fill the band, each within its bounds.
template <class Vector>
bool paint_texels(Stream strokes, Stream fresh, std::span<TexelStroke::Unit> band) {
  constexpr size_t unit = sizeof(TexelStroke::Unit);
  constexpr size_t stride = 32;
  size_t at = 0;
  for (size_t i = 0; i < strokes.size(); i += sizeof(TexelStroke)) {
    TexelStroke stroke{};
    std::memcpy(&stroke, &strokes[i], sizeof stroke);
    const size_t middle = at + stroke.fresh();
    if (stroke.fresh() * unit > fresh.size() || middle + stroke.length() > band.size() ||
        stroke.distance() > middle || stroke.length() > stroke.distance()) [[unlikely]] {
      return false;
    }
    if ((stroke.fresh() + stride) * unit <= fresh.size()) [[likely]] {
      copy_strides<Vector, stride>(band.data() + at, fresh.data(), stroke.fresh());
    } else {  // The file may end here.
      std::memcpy(band.data() + at, fresh.data(), stroke.fresh() * unit);
    }
    fresh = fresh.subspan(stroke.fresh() * unit);
    TexelStroke::Unit* to = band.data() + middle;
    copy_strides<Vector, stride>(to, to - stroke.distance(), stroke.length());
    at = middle + stroke.length();
  }
  return at == band.size() && fresh.empty();
}

}  // namespace

Status decode_texel_strokes(Stream stored, std::span<std::byte> canvas, size_t vector_size) {
  uint32_t count = 0;
  if (stored.size() < sizeof count) return Status::malformed;
  std::memcpy(&count, stored.data(), sizeof count);
  stored = stored.subspan(sizeof count);
  if (count > stored.size() / sizeof(TexelStroke)) return Status::malformed;
  const Stream strokes = stored.first(count * sizeof(TexelStroke));

  const std::span band(reinterpret_cast<TexelStroke::Unit*>(canvas.data()),
                       canvas.size() / sizeof(TexelStroke::Unit));
  const auto paint = [=]<class Vector>(Vector /*vector*/) {
    return paint_texels<Vector>(strokes, stored.subspan(strokes.size()), band);
  };
  return with_vectors<32>(vector_size, paint) ? Status::ok : Status::malformed;
}

}  // namespace atlasbin::detail
