#include "support/picture.hpp"

#include <fmt/format.h>
#include <libdeflate.h>

#include <algorithm>
#include <array>
#include <ostream>

namespace support {
namespace {

struct Pass {
  size_t x, y, across, down;
};

void append_row(std::string& raw, const std::vector<uint32_t>& samples, int depth) {
  raw += '\0';  // No filter.
  int used = 0;
  for (const uint32_t sample : samples) {
    if (depth == 16) raw += static_cast<char>(sample >> 8);
    if (used % 8 == 0) raw += '\0';
    raw.back() = static_cast<char>(static_cast<uint32_t>(raw.back()) |
                                   sample << std::max(0, 8 - depth - used % 8));
    used += depth;
  }
}

}  // namespace

Picture& Picture::fill(int x, int y, int w, int h, uint32_t colour) {
  return paste(Picture(w, h, colour), x, y);
}

Picture& Picture::paste(const Picture& other, int x, int y) {
  for (int row = 0; row < other.height; ++row) {
    for (int column = 0; column < other.width; ++column) {
      at(x + column, y + row) = other.at(column, row);
    }
  }
  return *this;
}

Picture Picture::crop(int x, int y, int w, int h) const {
  Picture part(w, h);
  for (int i = 0; i < w * h; ++i) part.at(i % w, i / w) = at(x + i % w, y + i / w);
  return part;
}

Picture Picture::turned(int quarters) const {
  if (quarters == 0) return *this;
  Picture next(height, width);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) next.at(height - 1 - y, x) = at(x, y);
  }
  return next.turned(quarters - 1);
}

Picture Picture::drawn() const {
  Picture result = *this;
  for (uint32_t& pixel : result.pixels) pixel = channel(pixel, 3) == 0 ? 0 : pixel;
  return result;
}

std::ostream& operator<<(std::ostream& out, const Picture& picture) {
  out << picture.width << 'x' << picture.height;
  for (size_t i = 0; i < std::min<size_t>(picture.pixels.size(), 32); ++i) {
    out << fmt::format(" {:08x}", picture.pixels[i]);
  }
  return out;
}

Picture noise(int width, int height, uint32_t seed) {
  Random random(seed);
  Picture picture(width, height);
  for (uint32_t& pixel : picture.pixels) pixel = random.word() | rgba(0, 0, 0);
  return picture;
}

Picture random_art(Random& random, int width, int height, int colours) {
  const auto colour = [&] {
    return colours == 0 ? random.word()
                        : 0x9E3779B1U * static_cast<uint32_t>(random.from(1, colours));
  };
  Picture picture(width, height, random.from(0, 1) == 0 ? 0 : colour());
  for (int patch = random.from(1, 12); patch > 0; --patch) {
    const int w = random.from(1, width);
    const int h = random.from(1, height);
    Picture part(w, h, colour());
    const int kind = random.from(0, 3);
    const size_t period = kind == 0   ? 1
                          : kind == 1 ? static_cast<size_t>(random.from(2, 40))
                                      : part.pixels.size();
    for (size_t i = 0; i < part.pixels.size(); ++i) {
      part.pixels[i] = i < period ? colour() : part.pixels[i - period];
    }
    if (kind == 2) part = picture.crop(0, 0, w, h);
    const int x = random.from(0, width - w);
    picture.paste(part, x, random.from(0, height - h));
  }
  return picture;
}

void put(std::string& bytes, uint64_t value, int count) {
  for (int i = 0; i < count; ++i, value >>= 8) bytes += static_cast<char>(value);
}

std::string big_endian(uint64_t value, int count) {
  std::string bytes;
  put(bytes, value, count);
  return {bytes.rbegin(), bytes.rend()};
}

std::string deflated(const std::string& raw) {
  libdeflate_compressor* compressor = libdeflate_alloc_compressor(1);
  std::string out(libdeflate_zlib_compress_bound(compressor, raw.size()), '\0');
  out.resize(libdeflate_zlib_compress(compressor, raw.data(), raw.size(), out.data(), out.size()));
  libdeflate_free_compressor(compressor);
  return out;
}

std::string png_chunk(std::string_view type, std::string_view data) {
  const std::string body = std::string(type).append(data);
  return big_endian(data.size()) + body + big_endian(libdeflate_crc32(0, body.data(), body.size()));
}

std::string png_file(int width, int height, const std::vector<uint32_t>& samples,
                     const PngLayout& layout) {
  const size_t channels =
      std::array<size_t, 7>{1, 0, 3, 1, 2, 0, 4}.at(static_cast<size_t>(layout.colour_type));
  const auto columns = static_cast<size_t>(width);
  std::vector<Pass> passes{{0, 0, 1, 1}};
  if (layout.interlaced) {
    passes = {{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4},
              {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
  }
  std::string raw;
  for (const Pass& pass : passes) {
    for (size_t y = pass.y; y < samples.size() / channels / columns && pass.x < columns;
         y += pass.down) {
      std::vector<uint32_t> row;
      for (size_t x = pass.x; x < columns; x += pass.across) {
        std::copy_n(&samples[(y * columns + x) * channels], channels, std::back_inserter(row));
      }
      append_row(raw, row, layout.depth);
    }
  }
  std::string header = big_endian(columns) + big_endian(static_cast<size_t>(height));
  header += {static_cast<char>(layout.depth), static_cast<char>(layout.colour_type), 0, 0,
             static_cast<char>(layout.interlaced)};
  return "\x89PNG\r\n\x1A\n" + png_chunk("IHDR", header) + layout.chunks_before_pixels +
         png_chunk("IDAT", deflated(raw)) + png_chunk("IEND", "");
}

std::string png_file(const Picture& picture) {
  std::vector<uint32_t> samples(picture.pixels.size() * 4);
  for (size_t i = 0; i < samples.size(); ++i) {
    samples[i] = channel(picture.pixels[i / 4], static_cast<int>(i % 4));
  }
  return png_file(picture.width, picture.height, samples, {});
}

std::string font_file(std::string_view body) {
  return big_endian(0x10000) + big_endian(0x10000) + big_endian(0) + "glyf" + big_endian(0) +
         big_endian(28) + big_endian(body.size()).append(body);
}

}  // namespace support
