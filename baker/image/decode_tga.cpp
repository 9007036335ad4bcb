#include <optional>

#include "image/bitmap_reader.hpp"
#include "image/formats.hpp"
#include "image/turn.hpp"

namespace baker {
namespace {

enum Kind : uint32_t { mapped = 1, true_colour, grey };

/// What TGA 2.0's "attributes type" says of the alpha bits. The first three all mean opaque.
enum class Attributes { none, undefined, undefined_but_kept, alpha, premultiplied };

/// The fields, in the file's order.
struct TgaHeader {
  uint32_t id_size, has_palette, type, first_index, palette_size, palette_bits;
  uint32_t x, y, width, height, bits, descriptor;

  uint32_t kind() const { return type & ~8U; }
  bool is_run_length() const { return (type & 8) != 0; }
  bool declares_alpha() const { return (descriptor & 0x0F) != 0; }
  bool right_to_left() const { return (descriptor & 0x10) != 0; }
  bool top_down() const { return (descriptor & 0x20) != 0; }
};

constexpr size_t header_size = 18;

TgaHeader read_tga_header(BitmapReader& in) {
  return {in.number(1), in.number(1), in.number(1), in.number(2), in.number(2), in.number(1),
          in.number(2), in.number(2), in.number(2), in.number(2), in.number(1), in.number(1)};
}

/// Unset unless the file's footer leads to an extension area that has a known value.
std::optional<Attributes> read_attributes(std::string_view bytes) {
  constexpr std::string_view signature{"TRUEVISION-XFILE.\0", 18};
  constexpr size_t footer_size = 26;
  constexpr size_t extension_size = 495;
  if (bytes.size() < footer_size || !bytes.ends_with(signature)) return {};
  BitmapReader in(bytes, "TGA");
  in.seek(bytes.size() - footer_size);
  const uint64_t extension = in.number(4);
  if (extension < header_size || extension + extension_size + footer_size > bytes.size()) return {};
  in.seek(extension);
  if (in.number(2) < extension_size) return {};
  in.seek(extension + extension_size - 1);
  const auto attributes = static_cast<Attributes>(in.number(1));
  if (attributes > Attributes::premultiplied) return {};
  return attributes;
}

bool is_colour_depth(uint32_t bits) { return bits == 15 || bits == 16 || bits == 24 || bits == 32; }

size_t bytes_for(uint32_t bits) { return (bits + 7) / 8; }

ChannelMasks masks_for(uint32_t bits, const TgaHeader& header) {
  if (bits > 16) return {.alpha = bits == 32 ? 0xFF000000 : 0};
  ChannelMasks masks = ChannelMasks::five_bits_each();
  if (bits == 16 && header.declares_alpha()) masks.alpha = 0x8000;
  return masks;
}

std::vector<Pixel> read_tga_palette(BitmapReader& in, const TgaHeader& header) {
  std::vector<Pixel> palette(header.has_palette != 0 ? header.palette_size : 0);
  const ChannelMasks masks = masks_for(header.palette_bits, header);
  for (Pixel& colour : palette) colour = masks.unpack(in.number(bytes_for(header.palette_bits)));
  return palette;
}

/// Fills `pixels` in the file's order. A run may cross from one row to the next.
void read_pixels(BitmapReader& in, const TgaHeader& header, const std::vector<Pixel>& palette,
                 std::span<Pixel> pixels) {
  const ChannelMasks masks = masks_for(header.bits, header);
  const auto next = [&] {
    const uint32_t value = in.number(bytes_for(header.bits));
    if (header.kind() == mapped) return in.colour_at(palette, value - header.first_index);
    if (header.kind() == true_colour) return masks.unpack(value);
    const uint32_t level = value & 0xFF;
    return make_pixel(level, level, level, header.bits == 16 ? value >> 8 : 255);
  };
  if (!header.is_run_length()) {
    in.require(pixels.size() * bytes_for(header.bits));
    std::ranges::generate(pixels, next);
    return;
  }
  while (!pixels.empty()) {
    const uint32_t packet = in.number(1);
    const size_t count = (packet & 0x7F) + 1;
    if (count > pixels.size()) in.fail("has runs that leave the image");
    if (packet >= 0x80) {
      std::ranges::fill(pixels.first(count), next());
    } else {
      std::ranges::generate(pixels.first(count), next);
    }
    pixels = pixels.subspan(count);
  }
}

}  // namespace

bool looks_like_tga(std::string_view bytes) {
  if (bytes.size() < header_size) return false;
  BitmapReader in(bytes, "TGA");
  const TgaHeader header = read_tga_header(in);
  if (header.has_palette > 1 ||
      (header.has_palette == 1 && !is_colour_depth(header.palette_bits))) {
    return false;
  }
  if (header.kind() == true_colour) return is_colour_depth(header.bits);
  return (header.kind() == mapped || header.kind() == grey) &&
         (header.bits == 8 || header.bits == 16);
}

ImageFacts probe_tga(std::string_view bytes) {
  BitmapReader in(bytes, "TGA");
  const TgaHeader header = read_tga_header(in);
  return {checked_image_size(header.width, header.height)};
}

DecodedImage decode_tga(std::string_view bytes) {
  BitmapReader in(bytes, "TGA");
  const TgaHeader header = read_tga_header(in);
  Image image(checked_image_size(header.width, header.height));
  in.skip(header.id_size);
  read_pixels(in, header, read_tga_palette(in, header), image.pixels());

  if (header.right_to_left()) mirror_x(image);
  if (!header.top_down()) mirror_y(image);
  const std::optional<Attributes> attributes = read_attributes(bytes);
  if (attributes && *attributes < Attributes::alpha) make_opaque(image);
  if (!attributes && !header.declares_alpha()) make_opaque_if_alpha_is_unused(image);
  return {std::move(image), attributes == Attributes::premultiplied};
}

}  // namespace baker
