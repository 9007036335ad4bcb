// LodePNG's own checksums would take longer than the compression.
#include "image/encode_png.hpp"

#include "image/deflate.hpp"
#include "image/png_chunks.hpp"

namespace baker {

std::string encode_png(const Image& image) {
  constexpr char no_filter = 0;
  std::string rows;
  rows.reserve(image.pixels().size_bytes() + static_cast<size_t>(image.height()));
  for (int32_t y = 0; y < image.height(); ++y) {
    rows += no_filter;
    rows.append(reinterpret_cast<const char*>(image.row(y).data()), image.row(y).size_bytes());
  }
  constexpr std::string_view rgba8_without_interlacing("\x08\x06\0\0\0", 5);
  std::string png = start_png(image.size(), rgba8_without_interlacing);
  append_png_chunk(png, "IDAT", deflate_zlib(rows, 1));
  append_png_chunk(png, "IEND", "");
  return png;
}

}  // namespace baker
