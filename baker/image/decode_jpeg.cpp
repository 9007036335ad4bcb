#include <turbojpeg.h>

#include <new>

#include "image/decode.hpp"
#include "model/diagnostics.hpp"

namespace baker {

Image decode_jpeg(std::string_view bytes) {
  const std::unique_ptr<void, decltype(&tjDestroy)> decoder(tjInitDecompress(), tjDestroy);
  if (!decoder) throw std::bad_alloc();
  const auto check = [&](int result) {
    if (result == 0) return;
    throw Error("the JPEG is truncated, damaged or not RGB: {}; restore it or export it again",
                tjGetErrorStr2(decoder.get()));
  };
  const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
  const auto size = static_cast<unsigned long>(bytes.size());

  int width = 0;
  int height = 0;
  int subsampling = 0;
  int colour_space = 0;
  check(
      tjDecompressHeader3(decoder.get(), data, size, &width, &height, &subsampling, &colour_space));
  Image image(checked_image_size(width, height));
  // To libjpeg, a truncated file is only worth a warning.
  check(tjDecompress2(decoder.get(), data, size,
                      reinterpret_cast<unsigned char*>(image.pixels().data()), width, 0, height,
                      TJPF_RGBA, TJFLAG_STOPONWARNING | TJFLAG_ACCURATEDCT));
  return image;
}

}  // namespace baker
