#include "image/decode.hpp"

#include "system/files.hpp"

namespace baker {

Image decode_image(std::string bytes) {
  if (bytes.starts_with("\x89PNG")) return decode_png(std::move(bytes));
  if (bytes.starts_with("\xFF\xD8")) return decode_jpeg(bytes);
  if (bytes.starts_with("BM")) return decode_bmp(bytes);
  if (looks_like_tga(bytes)) return decode_tga(bytes);
  throw Error("the file is not a PNG, BMP, TGA or JPEG image; export it as one of these");
}

Image read_image(const fs::path& path) {
  // An image over the limit may fill gigabytes, and its first bytes are enough to refuse it.
  constexpr size_t quick_to_read = 64 << 20;
  constexpr size_t header_bytes = 256 << 10;
  std::error_code reported_below;
  if (fs::file_size(path, reported_below) > quick_to_read && !reported_below) {
    try {
      decode_image(read_start(path, header_bytes));
    } catch (const ImageTooLarge&) {
      throw;
    } catch (const Error&) {
      // Being cut short is expected here.
    }
  }
  return decode_image(read_file(path, limits::image_file));
}

}  // namespace baker
