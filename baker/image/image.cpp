#include "image/image.hpp"

#include <algorithm>
#include <new>

#include "model/limits.hpp"

namespace baker {

// One spare pixel, as calloc may give null for no bytes.
Image::Image(Size size) : Image(size, std::calloc(size.area() + 1, sizeof(Pixel))) {
  if (!pixels_) throw std::bad_alloc();
}

void Image::paste(const Image& source, const Rect& part, int32_t x, int32_t y) {
  if (part.empty()) return;
  for (int32_t row = 0; row < part.height; ++row) {
    std::copy_n(&source.at(part.x, part.y + row), part.width, &at(x, y + row));
  }
}

Image Image::copy(const Rect& part) const {
  Image result(part.size());
  result.paste(*this, part, 0, 0);
  return result;
}

Size checked_image_size(int64_t width, int64_t height) {
  if (width <= 0 || height <= 0) {
    throw Error("the image claims the size {}x{}; export it again", width, height);
  }
  if (width > limits::image_side || height > limits::image_side ||
      width * height > limits::image_pixels) {
    throw ImageTooLarge("the image is {}x{}, over the limit of {} a side and 2^28 pixels; split it",
                        width, height, limits::image_side);
  }
  return {static_cast<int32_t>(width), static_cast<int32_t>(height)};
}

Rect bounds_of(const Image& image, const Rect& part, Pixel mask) {
  const auto is_blank = [&](const Rect& strip) {
    Pixel seen = 0;
    for (int32_t y = strip.y; y < strip.bottom(); ++y) {
      for (int32_t x = strip.x; x < strip.right(); ++x) seen |= image.at(x, y);
    }
    return (seen & mask) == 0;
  };
  Rect box = part;
  while (!box.empty() && is_blank({box.x, box.bottom() - 1, box.width, 1})) --box.height;
  if (box.empty()) return {part.x, part.y, 0, 0};
  for (; is_blank({box.x, box.y, box.width, 1}); ++box.y) --box.height;
  while (is_blank({box.right() - 1, box.y, 1, box.height})) --box.width;
  for (; is_blank({box.x, box.y, 1, box.height}); ++box.x) --box.width;
  return box;
}

}  // namespace baker
