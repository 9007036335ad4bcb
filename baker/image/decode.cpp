#include "image/decode.hpp"

#include "image/signatures.hpp"
#include "system/files.hpp"

namespace baker {

DecodedImage decode_image(std::string bytes) {
  const std::string_view format = image_format_of(bytes);
  if (format == "PNG") return decode_png(std::move(bytes));
  if (format == "JPEG") return decode_jpeg(bytes);
  if (format == "BMP") return decode_bmp(bytes);
  if (format == "TGA") return decode_tga(bytes);
  throw Error("the file is {}not a PNG, BMP, TGA or JPEG image; export it as one of these",
              format.empty() ? "" : fmt::format("in {} format, ", format));
}

DecodedImage read_image(const fs::path& path) {
  // An image over the limit may fill gigabytes, and its first bytes are enough to refuse it.
  constexpr size_t quick_to_read = 64 << 20;
  constexpr size_t header_bytes = 256 << 10;
  const uintmax_t size = size_of_file(path);
  if (size > quick_to_read) {
    try {
      decode_image(read_start(path, header_bytes));
    } catch (const ImageTooLarge&) {
      throw;
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): being cut short is expected here.
    }
  }
  return decode_image(read_file(path, size, limits::image_file));
}

}  // namespace baker
