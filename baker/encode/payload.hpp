#pragma once

#include <mutex>

#include "encode/encode_band.hpp"
#include "image/image.hpp"
#include "model/digest.hpp"
#include "system/job.hpp"
#include "system/spool.hpp"

namespace baker {

struct SpooledBlock {
  Transform transform = Transform::none;
  uint32_t size = 0;
  uint64_t checksum = 0;
  uint64_t spool_offset = 0;
};

/// The blocks of one page or font. Equal digests mean equal stored bytes.
struct Content {
  std::vector<SpooledBlock> blocks;
  Digest digest;
};

struct BakedPage {
  std::string name;
  Size size;
  uint32_t rows_per_block = 0;
  Content content;
};

/// Encodes pages and fonts from any thread, and holds their blocks until the index is written.
class Payload {
 public:
  explicit Payload(const Job& job) : job_(job) {}

  BakedPage add_page(std::string name, const Image& image);
  Content add_font(std::span<const std::byte> font);

  void read(const SpooledBlock& block, Bytes& bytes) const;

 private:
  Content add(size_t block_count, const std::function<EncodedBlock(size_t, Compressor&)>& encode);
  Compressor borrow_compressor();
  void give_back(Compressor compressor);

  const Job& job_;
  Spool spool_;
  std::mutex mutex_;
  std::vector<Compressor> idle_compressors_;
};

}  // namespace baker
