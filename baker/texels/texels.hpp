// Between pixels and the GPU's compressed formats. Any thread may call these.
//
// The encoders weigh error as it will show. Under straight alpha, colour counts by alpha squared,
// and hidden colour a little, since filtering reads it. BC3 and BC7 keep alpha 0 and 255 exact, and
// premultiplied pixels that are all zeros. ASTC keeps alpha only in texel blocks that are all 0 or
// all 255, and its bytes change with astcenc's version.
#pragma once

#include <span>
#include <vector>

#include "model/options.hpp"
#include "model/page_spec.hpp"
#include "model/pixel.hpp"

namespace baker {

struct TexelEncoding {
  PageFormat format = PageFormat::bc7;  ///< Neither `rgba8` nor `original`.
  Channels channels = Channels::straight;
  Compression effort = Compression::standard;
  /// The most bytes that BC7 works on at once: 16, 32 or 64. It changes only the speed.
  size_t vector_size = 64;
};

/// Throws an Error that names the missing library, if this baker was built without the format.
void require_texel_format(PageFormat format);

/// `pixels` is `size.height` rows of `size.width`. Where that is not whole texel blocks, the edge
/// is repeated. Each block's bytes depend on its own pixels alone. BC1 comes out opaque.
std::vector<std::byte> encode_texels(std::span<const Pixel> pixels, Size size,
                                     const TexelEncoding& encoding);

/// Fills `pixels`, which is `size.height` rows of `size.width`, as a GPU would. Any bytes will do.
void decode_texels(std::span<const std::byte> blocks, Size size, PageFormat format,
                   std::span<Pixel> pixels);

}  // namespace baker
