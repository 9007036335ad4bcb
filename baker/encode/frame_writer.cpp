#include "encode/frame_writer.hpp"

namespace baker {
namespace {

// The shortest matches to use. Each one costs the reader more time than a few literals would.
constexpr int matches_in_patterns = 4;
constexpr int matches_in_small_streams = 5;
constexpr int matches_in_noise = 7;

/// Loading many small sheets would be mostly building Huffman tables, so small streams go without
/// them, and neighbours share a frame. Patterns lose less by that than noise does.
size_t largest_small_stream(StreamKind kind) {
  return kind == StreamKind::patterned ? 32 << 10 : 8 << 10;
}

Bytes shorter(Bytes a, Bytes b) { return b.size() < a.size() ? std::move(b) : std::move(a); }

}  // namespace

int zstd_level(Compression compression) {
  return compression == Compression::fast ? 1 : compression == Compression::best ? 19 : 6;
}

void FrameWriter::add(std::span<const std::byte> stream, StreamKind kind) {
  if (compression_ != Compression::best && stream.size() <= largest_small_stream(kind)) {
    small_streams_.insert(small_streams_.end(), stream.begin(), stream.end());
    return;
  }
  flush_small_streams();
  frames_.push_back(frame_for(stream, kind));
}

Bytes FrameWriter::take(std::span<const std::byte> header) {
  flush_small_streams();
  Bytes block(header.begin(), header.end());
  for (const Bytes& frame : frames_) block.insert(block.end(), frame.begin(), frame.end());
  frames_.clear();
  return block;
}

Bytes FrameWriter::frame_for(std::span<const std::byte> stream, StreamKind kind) {
  const int level = zstd_level(compression_);
  if (compression_ == Compression::best) {
    return shorter(compressor_.entropy_code(stream), compressor_.compress(stream, level));
  }
  if (kind == StreamKind::patterned) {
    return compressor_.compress(stream, level, matches_in_patterns);
  }

  Bytes coded = compressor_.entropy_code(stream);
  // Huffman coding needs a bit a byte, even for a smooth gradient.
  const bool may_be_regular = coded.size() * 6 < stream.size();
  if (kind == StreamKind::noisy && !may_be_regular) return coded;
  // Matches are slow to decode, so they must save a fair share.
  const size_t most_eighths = kind == StreamKind::noisy ? 4 : 7;
  Bytes matched = compressor_.compress(stream, 1, matches_in_noise);
  return matched.size() * 8 < coded.size() * most_eighths ? std::move(matched) : std::move(coded);
}

void FrameWriter::flush_small_streams() {
  if (small_streams_.empty()) return;
  frames_.push_back(
      compressor_.match_only(small_streams_, zstd_level(compression_), matches_in_small_streams));
  small_streams_.clear();
}

}  // namespace baker
