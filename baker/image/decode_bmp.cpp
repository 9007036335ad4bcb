#include "image/bitmap_reader.hpp"
#include "image/formats.hpp"

namespace baker {
namespace {

enum Compression : uint32_t { none, rle8, rle4, bit_fields, alpha_bit_fields = 6 };

constexpr uint32_t file_header_size = 14;
constexpr uint32_t os2_header_size = 12;
constexpr uint32_t long_os2_header_size = 64;

struct BmpHeader {
  uint32_t pixel_offset = 0;
  uint32_t header_size = 0;
  Size size;
  bool top_down = false;
  uint32_t bits = 0;
  uint32_t compression = none;
  uint32_t palette_size = 0;

  bool is_run_length() const {
    return (compression == rle8 && bits == 8) || (compression == rle4 && bits == 4);
  }
  bool has_masks() const {
    return (compression == bit_fields || compression == alpha_bit_fields) &&
           (bits == 16 || bits == 32);
  }
  bool has_alpha_mask() const {
    return (header_size >= 56 && header_size != long_os2_header_size) ||
           compression == alpha_bit_fields;
  }
  int32_t image_row(int32_t file_row) const {
    return top_down ? file_row : size.height - 1 - file_row;
  }
};

BmpHeader read_bmp_header(BitmapReader& in) {
  BmpHeader header;
  in.seek(10);
  header.pixel_offset = in.number(4);
  header.header_size = in.number(4);
  const bool is_os2 = header.header_size == os2_header_size;
  const int64_t width = static_cast<int32_t>(in.number(is_os2 ? 2 : 4));
  const int64_t height = static_cast<int32_t>(in.number(is_os2 ? 2 : 4));
  header.size = checked_image_size(width, std::abs(height));
  header.top_down = height < 0;
  in.skip(2);
  header.bits = in.number(2);
  if (!is_os2) {
    header.compression = in.number(4);
    in.skip(12);
    header.palette_size = in.number(4);
    in.skip(4);
  }
  const bool known_depth =
      header.bits == 24 || (header.bits <= 32 && std::has_single_bit(header.bits));
  const bool known_packing =
      header.compression == none || header.is_run_length() || header.has_masks();
  if (!known_depth || !known_packing || (!is_os2 && header.header_size < 40) ||
      header.pixel_offset < uint64_t{file_header_size} + header.header_size) {
    in.fail("has a header of an unknown kind");
  }
  return header;
}

/// Masks follow the first 40 bytes of the header, whether or not they count as part of it.
ChannelMasks read_masks(BitmapReader& in, const BmpHeader& header) {
  if (header.has_masks()) {
    return {in.number(4), in.number(4), in.number(4), header.has_alpha_mask() ? in.number(4) : 0};
  }
  if (header.bits == 16) return ChannelMasks::five_bits_each();
  if (header.bits != 32) return {};
  // Colour masks mean nothing here, but an alpha mask of 0 still says that there is no alpha.
  if (header.has_alpha_mask()) {
    in.skip(12);
    if (in.number(4) == 0) return {};
  }
  return {.alpha = 0xFF000000};
}

std::vector<Pixel> read_bmp_palette(BitmapReader& in, const BmpHeader& header) {
  if (header.bits > 8) return {};
  const uint32_t start = file_header_size + header.header_size;
  const uint32_t entry_size = header.header_size == os2_header_size ? 3 : 4;
  const uint32_t room = std::min(1U << header.bits, (header.pixel_offset - start) / entry_size);
  std::vector<Pixel> palette(header.palette_size != 0 ? std::min(header.palette_size, room) : room);
  in.seek(start);
  for (Pixel& colour : palette) colour = ChannelMasks().unpack(in.number(entry_size));
  return palette;
}

/// The index at `position` of a byte that holds several, highest bits first.
uint32_t index_in(uint32_t byte, uint32_t bits, uint32_t position) {
  return byte >> (8 - bits - position * bits % 8) & ((1U << bits) - 1);
}

Image read_rows(BitmapReader& in, const BmpHeader& header, const ChannelMasks& masks,
                const std::vector<Pixel>& palette) {
  const auto width = static_cast<uint32_t>(header.size.width);
  const uint64_t stride = (uint64_t{width} * header.bits + 31) / 32 * 4;
  in.require(stride * static_cast<uint32_t>(header.size.height));
  Image image(header.size);
  for (int32_t y = 0; y < image.height(); ++y) {
    in.seek(header.pixel_offset + stride * static_cast<uint32_t>(y));
    const auto row = image.row(header.image_row(y));
    uint32_t byte = 0;
    for (uint32_t x = 0; x < width; ++x) {
      if (header.bits > 8) {
        row[x] = masks.unpack(in.number(header.bits / 8));
      } else {
        if (x * header.bits % 8 == 0) byte = in.number(1);
        row[x] = in.colour_at(palette, index_in(byte, header.bits, x));
      }
    }
  }
  return image;
}

/// Pixels that the runs skip stay transparent.
Image read_runs(BitmapReader& in, const BmpHeader& header, const std::vector<Pixel>& palette) {
  enum Escape : uint32_t { end_of_row, end_of_image, move };
  Image image(header.size);
  int64_t x = 0;
  int64_t y = 0;
  const auto put = [&](uint32_t byte, uint32_t position) {
    if (y >= image.height()) in.fail("has runs that leave the image");
    const Pixel colour = in.colour_at(palette, index_in(byte, header.bits, position));
    // Some programs encode each row's padding too.
    if (x < image.width()) {
      image.at(static_cast<int32_t>(x), header.image_row(static_cast<int32_t>(y))) = colour;
    }
    ++x;
  };
  while (true) {
    const uint32_t count = in.number(1);
    const uint32_t code = in.number(1);
    if (count != 0) {
      for (uint32_t i = 0; i < count; ++i) put(code, i);
    } else if (code == end_of_image) {
      return image;
    } else if (code == end_of_row) {
      x = 0;
      ++y;
    } else if (code == move) {
      x += in.number(1);
      y += in.number(1);
    } else {
      // `code` pixels follow one by one, padded to an even number of bytes.
      uint32_t byte = 0;
      for (uint32_t i = 0; i < code; ++i) {
        if (i * header.bits % 8 == 0) byte = in.number(1);
        put(byte, i);
      }
      in.skip((code * header.bits + 7) / 8 % 2);
    }
  }
}

}  // namespace

ImageFacts probe_bmp(std::string_view bytes) {
  BitmapReader in(bytes, "BMP");
  return {read_bmp_header(in).size};
}

DecodedImage decode_bmp(std::string_view bytes) {
  BitmapReader in(bytes, "BMP");
  const BmpHeader header = read_bmp_header(in);
  const ChannelMasks masks = read_masks(in, header);
  const std::vector<Pixel> palette = read_bmp_palette(in, header);
  in.seek(header.pixel_offset);
  if (header.is_run_length()) return {read_runs(in, header, palette)};

  Image image = read_rows(in, header, masks, palette);
  // A header that names an alpha mask means it, even if every pixel is transparent.
  if (!header.has_masks()) make_opaque_if_alpha_is_unused(image);
  return {std::move(image)};
}

}  // namespace baker
