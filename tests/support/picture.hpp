// Images for tests, and writers for each file format that share nothing with the baker's readers.
#pragma once

#include <cstdint>
#include <random>
#include <string>
#include <vector>

namespace support {

constexpr uint32_t rgba(uint32_t red, uint32_t green, uint32_t blue, uint32_t alpha = 255) {
  return red | green << 8 | blue << 16 | alpha << 24;
}

constexpr uint32_t channel(uint32_t pixel, int which) { return pixel >> 8 * which & 255; }

inline constexpr uint32_t red = rgba(255, 0, 0);
inline constexpr uint32_t green = rgba(0, 255, 0);
inline constexpr uint32_t blue = rgba(0, 0, 255);
inline constexpr uint32_t magenta = rgba(255, 0, 255);

struct Picture {
  Picture() = default;
  Picture(int picture_width, int picture_height, uint32_t fill = 0)
      : width(picture_width),
        height(picture_height),
        pixels(static_cast<size_t>(width * height), fill) {}

  uint32_t& at(int x, int y) {
    return pixels.at(static_cast<size_t>(y) * static_cast<size_t>(width) + static_cast<size_t>(x));
  }
  uint32_t at(int x, int y) const { return const_cast<Picture&>(*this).at(x, y); }
  Picture& fill(int x, int y, int w, int h, uint32_t colour);
  Picture& paste(const Picture& other, int x, int y);
  Picture crop(int x, int y, int w, int h) const;
  /// By that many quarters, clockwise.
  Picture turned(int quarters) const;
  /// With every fully transparent pixel zero.
  Picture drawn() const;

  bool operator==(const Picture&) const = default;

  int width = 0, height = 0;
  std::vector<uint32_t> pixels;
};

std::ostream& operator<<(std::ostream& out, const Picture& picture);

/// The standard distributions differ between libraries, so seeded tests use this.
class Random {
 public:
  explicit Random(uint32_t seed) : engine_(seed) {}
  uint32_t word() { return static_cast<uint32_t>(engine_()); }
  int from(int least, int most) {
    return least + static_cast<int>(word() % static_cast<uint32_t>(most - least + 1));
  }

 private:
  std::mt19937 engine_;
};

/// Opaque, and nearly every pixel different.
Picture noise(int width, int height, uint32_t seed = 1);
/// Patches of flat colour, noise and repeats on a background. `colours` of 0 means any number.
Picture random_art(Random& random, int width, int height, int colours);

struct PngLayout {
  int colour_type = 6;
  int depth = 8;
  bool interlaced = false;
  std::string chunks_before_pixels;
};
/// A zlib stream.
std::string deflated(const std::string& raw);
std::string png_chunk(std::string_view type, std::string_view data);
/// `samples` has each pixel's channels, in reading order.
std::string png_file(int width, int height, const std::vector<uint32_t>& samples,
                     const PngLayout& layout);
std::string png_file(const Picture& picture);

/// Appends `value` as that many little-endian bytes.
void put(std::string& bytes, uint64_t value, int count);

std::string big_endian(uint64_t value, int count = 4);

/// The smallest thing that passes for a TrueType file, with `body` as its one table.
std::string font_file(std::string_view body);

}  // namespace support
