#pragma once

#include "atlasbin_generated.h"
#include "encode/compressor.hpp"
#include "model/options.hpp"
#include "model/pixel.hpp"

namespace baker {

using atlasbin::fb::Transform;

struct EncodedBlock {
  Transform transform = Transform::none;
  Bytes bytes;
  uint64_t content = 0;  ///< The checksum of a band's bytes once decoded.
};

/// `band` is whole rows of `width` pixels.
EncodedBlock encode_band(std::span<const Pixel> band, size_t width, Compression compression,
                         Compressor& compressor);

/// `band` is whole rows of a GPU's texel blocks, of `row_bytes` each.
EncodedBlock encode_texel_band(Bytes band, size_t row_bytes, Compression compression,
                               Compressor& compressor);

EncodedBlock encode_font(std::span<const std::byte> font, Compression compression,
                         Compressor& compressor);

}  // namespace baker
