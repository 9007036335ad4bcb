#pragma once

#include <array>

#include "encode/compressor.hpp"

namespace baker {

/// How often each byte occurs.
using Histogram = std::array<uint32_t, 256>;
Histogram histogram_of(std::span<const uint8_t> stream);

/// The format's Huffman coding, for a stream with at least two different bytes.
class HuffmanCode {
 public:
  explicit HuffmanCode(const Histogram& counts);

  /// Right to within a few bytes.
  size_t coded_size() const { return coded_size_; }

  void append(std::span<const uint8_t> stream, Bytes& out) const;

 private:
  size_t length_pairs() const;

  std::array<uint8_t, 256> lengths_{};
  size_t coded_size_ = 0;
};

}  // namespace baker
