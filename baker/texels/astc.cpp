// Tiles that follow one another in memory are an image one block wide, which is how astcenc gets
// them. It promises nothing about exact alpha, so the blocks that must have it are checked.
#include "texels/astc.hpp"

#include "model/diagnostics.hpp"

#ifdef ATLASBIN_HAS_ASTC

#include <astcenc.h>

#include <algorithm>
#include <cstring>
#include <map>
#include <memory>

#include "system/borrowed.hpp"

namespace baker {
namespace {

constexpr size_t astc_block_bytes = 16;
constexpr astcenc_swizzle as_rgba{ASTCENC_SWZ_R, ASTCENC_SWZ_G, ASTCENC_SWZ_B, ASTCENC_SWZ_A};

void check_astc(astcenc_error status) {
  if (status == ASTCENC_ERR_OUT_OF_MEM) throw std::bad_alloc();
  if (status != ASTCENC_SUCCESS) {
    throw Error("astcenc failed: {}", astcenc_get_error_string(status));
  }
}

/// Later versions of the library take a parent context as well.
template <class Config>
astcenc_error allocate_context(const Config* config, astcenc_context** context) {
  if constexpr (requires { astcenc_context_alloc(config, 1, context); }) {
    return astcenc_context_alloc(config, 1, context);
  } else {
    return astcenc_context_alloc(config, 1, context, nullptr);
  }
}

/// A context's tables take milliseconds to make, so each is kept.
class AstcContexts {
 public:
  astcenc_context* get(int32_t side, float quality, unsigned flags) {
    auto& context = contexts_[{side, quality, flags}];
    if (!context) {
      astcenc_config config{};
      const auto block_side = static_cast<unsigned>(side);
      check_astc(
          astcenc_config_init(ASTCENC_PRF_LDR, block_side, block_side, 1, quality, flags, &config));
      astcenc_context* made = nullptr;
      check_astc(allocate_context(&config, &made));
      context.reset(made, astcenc_context_free);
    }
    return context.get();
  }

 private:
  std::map<std::tuple<int32_t, float, unsigned>, std::shared_ptr<astcenc_context>> contexts_;
};

/// `slice` must outlive the result, which takes it as a list of one.
astcenc_image image_of(void*& slice, Size size) {
  return {static_cast<unsigned>(size.width), static_cast<unsigned>(size.height), 1, ASTCENC_TYPE_U8,
          &slice};
}

void decode_with(astcenc_context* context, std::span<const std::byte> blocks, Size size,
                 void* pixels) {
  astcenc_image image = image_of(pixels, size);
  check_astc(astcenc_decompress_image(context, reinterpret_cast<const uint8_t*>(blocks.data()),
                                      blocks.size(), &image, &as_rgba, 0));
}

bool all_have(std::span<const Pixel> tile, uint8_t wanted_alpha) {
  return std::ranges::all_of(tile, [&](Pixel pixel) { return alpha(pixel) == wanted_alpha; });
}

/// Some of the tiles, and where their blocks go.
class AstcBatch {
 public:
  explicit AstcBatch(const TexelEncoding& encoding)
      : encoding_(encoding), side_(layout_of(encoding.format).block_side) {}

  void add(std::span<const Pixel> tile, std::byte* block) {
    pixels_.insert(pixels_.end(), tile.begin(), tile.end());
    places_.push_back(block);
  }

  void encode(unsigned flags) {
    if (places_.empty()) return;
    const float quality = encoding_.effort == Compression::fast   ? ASTCENC_PRE_FASTEST
                          : encoding_.effort == Compression::best ? ASTCENC_PRE_MEDIUM
                                                                  : ASTCENC_PRE_FAST;
    Borrowed<AstcContexts> contexts;
    astcenc_context* context =
        contexts->get(side_, quality, flags | ASTCENC_FLG_SELF_DECOMPRESS_ONLY);
    const Size size{side_, side_ * static_cast<int32_t>(places_.size())};
    void* slice = pixels_.data();
    astcenc_image image = image_of(slice, size);
    std::vector<uint8_t> blocks(places_.size() * astc_block_bytes);
    check_astc(astcenc_compress_image(context, &image, &as_rgba, blocks.data(), blocks.size(), 0));

    std::vector<Pixel> decoded(pixels_.size());
    decode_with(context, std::as_bytes(std::span(blocks)), size, decoded.data());
    const size_t area = pixels_.size() / places_.size();
    for (size_t i = 0; i < places_.size(); ++i) {
      const auto tile = std::span(pixels_).subspan(i * area, area);
      const auto result = std::span(decoded).subspan(i * area, area);
      const auto loses = [&](uint8_t exact) {
        return all_have(tile, exact) && !all_have(result, exact);
      };
      if (loses(0) || loses(255)) {
        write_mean_colour(tile, places_[i]);
      } else {
        std::memcpy(places_[i], &blocks[i * astc_block_bytes], astc_block_bytes);
      }
    }
  }

 private:
  /// As a "void extent" block, which is one colour in 16 bits a channel.
  static void write_mean_colour(std::span<const Pixel> tile, std::byte* block) {
    std::array<uint64_t, 2> words{0xFFFFFFFFFFFFFDFC, 0};
    for (uint32_t channel = 0; channel < 4; ++channel) {
      uint64_t sum = 0;
      for (const Pixel pixel : tile) sum += pixel >> 8 * channel & 0xFF;
      words[1] |= sum * 257 / tile.size() << 16 * channel;
    }
    std::memcpy(block, words.data(), astc_block_bytes);
  }

  TexelEncoding encoding_;
  int32_t side_;
  std::vector<Pixel> pixels_;
  std::vector<std::byte*> places_;
};

}  // namespace

void require_astc() {}

void encode_astc(std::span<const Pixel> tiles, const TexelEncoding& encoding,
                 std::span<std::byte> blocks) {
  const int32_t side = layout_of(encoding.format).block_side;
  const size_t area = Size{side, side}.area();
  AstcBatch weighted(encoding);
  AstcBatch plain(encoding);
  for (size_t i = 0; i < tiles.size() / area; ++i) {
    const auto tile = tiles.subspan(i * area, area);
    // Weighting would throw away an invisible tile's colour, which filtering still reads.
    const bool by_alpha = encoding.channels == Channels::straight && !all_have(tile, 0);
    (by_alpha ? weighted : plain).add(tile, &blocks[i * astc_block_bytes]);
  }
  weighted.encode(ASTCENC_FLG_USE_ALPHA_WEIGHT);
  plain.encode(0);
}

void decode_astc(std::span<const std::byte> blocks, Size size, PageFormat format,
                 std::span<Pixel> pixels) {
  Borrowed<AstcContexts> contexts;
  astcenc_context* context =
      contexts->get(layout_of(format).block_side, ASTCENC_PRE_FAST, ASTCENC_FLG_DECOMPRESS_ONLY);
  decode_with(context, blocks, size, pixels.data());
}

}  // namespace baker

#else

namespace baker {

void require_astc() {
  throw Error(
      "this baker was built without astcenc, which ASTC pages need; install it (libastcenc-dev on "
      "Debian and Ubuntu) and build the baker again");
}

void encode_astc(std::span<const Pixel> /*tiles*/, const TexelEncoding& /*encoding*/,
                 std::span<std::byte> /*blocks*/) {
  require_astc();
}

void decode_astc(std::span<const std::byte> /*blocks*/, Size /*size*/, PageFormat /*format*/,
                 std::span<Pixel> /*pixels*/) {
  require_astc();
}

}  // namespace baker

#endif
