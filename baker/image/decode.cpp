#include "image/decode.hpp"

#include "model/diagnostics.hpp"

namespace baker {

Image decode_image(std::string bytes) {
  if (bytes.starts_with("\x89PNG")) return decode_png(std::move(bytes));
  if (bytes.starts_with("\xFF\xD8")) return decode_jpeg(bytes);
  if (bytes.starts_with("BM")) return decode_bmp(bytes);
  if (looks_like_tga(bytes)) return decode_tga(bytes);
  throw Error("the file is not a PNG, BMP, TGA or JPEG image; export it as one of these");
}

}  // namespace baker
