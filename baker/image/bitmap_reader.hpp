// What BMP and TGA have in common. They are read here, and not by stb_image, because that returns
// wrong pixels without an error for truncated files, bad indices and several header kinds.
#pragma once

#include <algorithm>
#include <bit>
#include <string_view>
#include <vector>

#include "image/image.hpp"
#include "model/byte_order.hpp"
#include "model/diagnostics.hpp"

namespace baker {

/// Reads little-endian numbers, and throws an Error at the end of the file.
class BitmapReader {
 public:
  BitmapReader(std::string_view file, const char* format) : file_(file), format_(format) {}

  [[noreturn]] void fail(std::string_view cause) const {
    throw Error("the {} {}; restore it, or export it again", format_, cause);
  }

  void require(uint64_t bytes) const {
    if (at_ + bytes > file_.size()) fail("is truncated");
  }

  void seek(uint64_t offset) { at_ = offset; }

  void skip(uint64_t bytes) {
    require(bytes);
    at_ += bytes;
  }

  /// Up to 4 bytes.
  uint32_t number(size_t bytes) {
    require(bytes);
    at_ += bytes;
    return read_little_endian({file_.data() + at_ - bytes, bytes});
  }

  Pixel colour_at(const std::vector<Pixel>& palette, uint32_t index) const {
    if (index >= palette.size()) fail("has a pixel that lies outside its palette");
    return palette[index];
  }

 private:
  std::string_view file_;
  const char* format_;
  uint64_t at_ = 0;
};

/// Which bits of a number hold each channel. With no alpha bits, pixels are opaque.
struct ChannelMasks {
  uint32_t red = 0xFF0000, green = 0xFF00, blue = 0xFF, alpha = 0;

  static ChannelMasks five_bits_each() { return {0x7C00, 0x03E0, 0x001F, 0}; }

  Pixel unpack(uint32_t bits) const {
    return make_pixel(channel(bits, red), channel(bits, green), channel(bits, blue),
                      alpha != 0 ? channel(bits, alpha) : 255);
  }

 private:
  static uint32_t channel(uint32_t bits, uint32_t mask) {
    if (mask == 0) return 0;
    const uint64_t value = (bits & mask) >> std::countr_zero(mask);
    const uint64_t full = mask >> std::countr_zero(mask);
    return static_cast<uint32_t>(full == 255 ? value : (value * 255 + full / 2) / full);
  }
};

inline void make_opaque(Image& image) {
  for (Pixel& pixel : image.pixels()) pixel = opaque(pixel);
}

/// Many programs write 32-bit pixels and leave the fourth byte at 0.
inline void make_opaque_if_alpha_is_unused(Image& image) {
  if (std::ranges::none_of(image.pixels(), is_visible)) make_opaque(image);
}

}  // namespace baker
