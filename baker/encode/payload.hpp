#pragma once

#include <deque>
#include <mutex>

#include "encode/encode_band.hpp"
#include "image/image.hpp"
#include "layout/bands.hpp"
#include "model/digest.hpp"
#include "model/page_spec.hpp"
#include "system/context.hpp"
#include "system/spool.hpp"

namespace baker {

class Cache;

/// An EncodedBlock whose bytes wait in the Spool.
struct SpooledBlock {
  Transform transform = Transform::none;
  uint32_t size = 0;
  uint64_t checksum = 0;
  uint64_t content = 0;  ///< As in EncodedBlock.
  uint64_t spool_offset = 0;
};

/// One page or font. Equal digests mean equal stored bytes.
struct EncodedBlocks {
  std::vector<SpooledBlock> blocks;
  Digest digest;
  uint32_t rows_per_block = 0;  ///< 0 for a font.
};

/// Encodes pages and fonts from any thread, and holds their blocks until the index is written.
class Payload {
 public:
  explicit Payload(const Context& context, Cache* cache = nullptr)
      : context_(context), cache_(cache) {}

  /// Each returns the number to ask for its blocks by. `levels` has an image for each of the spec's
  /// levels. One may fall short of whole texel blocks, and its edge is then repeated.
  uint32_t add_page(const PageSpec& spec, std::span<const BandedImage> levels);
  uint32_t add_page(const PageSpec& spec, const BandedImage& page) {
    return add_page(spec, std::span(&page, 1));
  }
  /// Takes each band from the cache, or else adds it there.
  uint32_t add_page(const PageSpec& spec, const KeyedPage& page);
  /// For a page whose format is `original`.
  uint32_t add_original(const PageSpec& spec, std::span<const std::byte> file);
  uint32_t add_font(std::span<const std::byte> font);

  /// The texel blocks that a page of that format, in this bake, has for these pixels.
  Bytes texels_of(const PageSpec& spec, std::span<const Pixel> pixels, Size size) const;

  const EncodedBlocks& blocks(uint32_t number) const { return added_[number]; }
  void read(const SpooledBlock& block, Bytes& bytes) const;

 private:
  uint32_t add(size_t block_count, uint32_t rows_per_block,
               const std::function<EncodedBlock(size_t, Compressor&)>& encode);
  EncodedBlock encode(const PageSpec& spec, const KeyedPage& page, const Band& band,
                      Compressor& compressor) const;

  const Context& context_;
  Cache* cache_;
  Spool spool_;
  std::mutex mutex_;
  std::atomic<size_t> texel_bands_ = 0, texel_bands_done_ = 0;  ///< Of the pages so far.
  std::deque<EncodedBlocks> added_;
};

}  // namespace baker
