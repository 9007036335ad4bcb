#pragma once

#include "encode/compressor.hpp"
#include "model/options.hpp"

namespace baker {

/// What a stream is like. Run lengths are patterned in tile sheets, and noisy in painted ones.
enum class StreamKind { patterned, noisy, either };

int zstd_level(Compression compression);

/// Turns a block's streams into zstd frames, trading their size against their time to decode.
class FrameWriter {
 public:
  FrameWriter(Compression compression, Compressor& compressor)
      : compression_(compression), compressor_(compressor) {}

  void add(std::span<const std::byte> stream, StreamKind kind);

  /// `header`, then the frames of all streams added since the last call.
  Bytes take(std::span<const std::byte> header);

 private:
  Bytes frame_for(std::span<const std::byte> stream, StreamKind kind);
  void flush_small_streams();

  Compression compression_;
  Compressor& compressor_;
  Bytes small_streams_;
  std::vector<Bytes> frames_;
};

}  // namespace baker
