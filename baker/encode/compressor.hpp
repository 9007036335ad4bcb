#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

struct ZSTD_CCtx_s;

namespace baker {

using Bytes = std::vector<std::byte>;

/// Makes zstd frames. For one thread at a time.
class Compressor {
 public:
  Compressor();

  /// Longer matches mean fewer of them, which decodes faster. 0 leaves it to the level.
  Bytes compress(std::span<const std::byte> input, int level, int shortest_match = 0);

 private:
  struct Free {
    void operator()(ZSTD_CCtx_s* context) const;
  };

  std::unique_ptr<ZSTD_CCtx_s, Free> context_;
  Bytes buffer_;
};

}  // namespace baker
