#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace bench {

struct Codec {
  std::function<std::string(std::span<const std::byte> band)> encode;
  /// `buffer` has the band's size. Returns where the band is, or null.
  std::function<const void*(std::string_view stored, std::span<char> buffer)> decode;
};

Codec lz4_hc();
Codec zstd(int level);
/// Only for RGBA.
Codec qoi();

/// The same bands as ours, each compressed on its own, to be decoded into one reused buffer.
class RivalBands {
 public:
  explicit RivalBands(Codec codec) : codec_(std::move(codec)) {}

  /// Throws unless the band comes back as it was.
  void add(std::span<const std::byte> band);
  void load();
  double size() const { return static_cast<double>(stored_.size()); }

 private:
  struct Sizes {
    size_t stored, decoded;
  };

  Codec codec_;
  std::string stored_, buffer_;
  std::vector<Sizes> bands_;
};

}  // namespace bench
