#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

struct ZSTD_CCtx_s;

namespace baker {

using Bytes = std::vector<std::byte>;

/// Makes zstd frames. Empty input makes no frame. For one thread at a time.
class Compressor {
 public:
  Compressor();

  /// Longer matches mean fewer of them, which decodes faster. 0 leaves it to the level.
  Bytes compress(std::span<const std::byte> input, int level, int shortest_match = 0);

  /// Matches with no Huffman coding, which spares the reader building a table.
  Bytes match_only(std::span<const std::byte> input, int level, int shortest_match);

  /// Huffman coding with no matches at all. On noisy planes that costs little size, and decodes
  /// twice as fast.
  Bytes entropy_code(std::span<const std::byte> input);

 private:
  struct Free {
    void operator()(ZSTD_CCtx_s* context) const;
  };

  void prepare(size_t input_size, int level, int shortest_match);
  Bytes compress_prepared(std::span<const std::byte> input);
  Bytes frame(size_t result) const;

  std::unique_ptr<ZSTD_CCtx_s, Free> context_;
  Bytes buffer_;
};

}  // namespace baker
