// Each stream takes the coding with the least size plus a price for its time to load. zstd is left
// with the streams that are regular enough to have long matches.
#pragma once

#include <optional>

#include "encode/huffman.hpp"
#include "format.hpp"

namespace baker {

using Stream = std::vector<uint8_t>;

/// How many bytes a way of storing must save to be worth the time that it takes to load.
struct Prices {
  size_t huffman_table = 0;
  size_t zstd_frame = 0;
  // The rest are for each 100 values.
  size_t huffman = 0;
  size_t packed = 0;
  size_t sums = 0;
  size_t zstd = 0;
  size_t table_picks = 0;  ///< When every value is in the table.
  size_t list_picks = 0;
  size_t list = 0;
};

/// The codings to weigh, besides the three that suit any stream: raw, constant and Huffman.
enum class StreamKind {
  plain,
  steps,   ///< Small differences, which may be packed.
  smooth,  ///< Values that may lie near their neighbours.
};

/// A stream with the cheapest coding for it. Choosing is much quicker than coding.
class StreamPlan {
 public:
  StreamPlan(Stream stream, StreamKind kind, const Prices& prices);

  /// Its size in bytes, plus the price of its time.
  size_t cost() const { return cost_; }

  /// Changes to zstd if that is cheaper, which only compressing shows.
  void try_zstd(Compressor& compressor, bool thorough, const Prices& prices);

  void append_to(Bytes& out) const;

 private:
  using Coding = atlasbin::format::Coding;

  bool choose_if_cheaper(Coding coding, size_t cost);
  void weigh_packed(const Prices& prices);
  void weigh_sums(const Prices& prices);

  Stream stream_;
  Coding coding_ = Coding::raw;
  size_t cost_ = 0;
  bool may_be_regular_ = false;  ///< Whether zstd has a fair chance to beat the other codings.
  std::optional<HuffmanCode> code_;
  std::unique_ptr<StreamPlan> inner_;  ///< The widths, or the steps that sum to the stream.
  Bytes frame_;                        ///< zstd's, once it has been tried.
};

}  // namespace baker
