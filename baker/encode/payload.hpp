#pragma once

#include <deque>
#include <mutex>

#include "encode/encode_band.hpp"
#include "image/image.hpp"
#include "model/digest.hpp"
#include "model/page_spec.hpp"
#include "system/context.hpp"
#include "system/spool.hpp"

namespace baker {

struct SpooledBlock {
  Transform transform = Transform::none;
  uint32_t size = 0;
  uint64_t checksum = 0;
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
  explicit Payload(const Context& context) : context_(context) {}

  /// Each returns the number to ask for its blocks by.
  uint32_t add_page(const PageSpec& spec, const BandedImage& page);
  uint32_t add_font(std::span<const std::byte> font);

  const EncodedBlocks& blocks(uint32_t number) const { return added_[number]; }
  void read(const SpooledBlock& block, Bytes& bytes) const;

 private:
  uint32_t add(size_t block_count, uint32_t rows_per_block,
               const std::function<EncodedBlock(size_t, Compressor&)>& encode);
  Compressor borrow_compressor();
  void give_back(Compressor compressor);

  const Context& context_;
  Spool spool_;
  std::mutex mutex_;
  std::vector<Compressor> idle_compressors_;
  std::deque<EncodedBlocks> added_;
};

}  // namespace baker
