#pragma once

#include <cstdlib>
#include <functional>
#include <memory>
#include <span>

#include "model/diagnostics.hpp"
#include "model/geometry.hpp"
#include "model/pixel.hpp"

namespace baker {

/// Owns RGBA8 pixels, top row first, with no gaps.
class Image {
 public:
  Image() = default;
  /// All zero. Memory that is never written costs nothing.
  explicit Image(Size size);
  /// Takes over pixels that came from malloc.
  Image(Size size, void* pixels) : size_(size), pixels_(static_cast<Pixel*>(pixels)) {}

  Size size() const { return size_; }
  int32_t width() const { return size_.width; }
  int32_t height() const { return size_.height; }
  Rect bounds() const { return {0, 0, width(), height()}; }

  std::span<Pixel> pixels() { return {pixels_.get(), size_.area()}; }
  std::span<const Pixel> pixels() const { return {pixels_.get(), size_.area()}; }
  std::span<Pixel> rows(int32_t y, int32_t count) {
    return {&at(0, y), Size{width(), count}.area()};
  }
  std::span<const Pixel> rows(int32_t y, int32_t count) const {
    return {&at(0, y), Size{width(), count}.area()};
  }
  std::span<Pixel> row(int32_t y) { return rows(y, 1); }
  std::span<const Pixel> row(int32_t y) const { return rows(y, 1); }
  Pixel& at(int32_t x, int32_t y) { return pixels_.get()[offset(x, y)]; }
  const Pixel& at(int32_t x, int32_t y) const { return pixels_.get()[offset(x, y)]; }

  /// `part` must lie inside its image, and fit this one when its corner is put at (x, y).
  void paste(const Image& source, const Rect& part, int32_t x, int32_t y);
  Image copy(const Rect& part) const;

 private:
  struct Free {
    void operator()(Pixel* pixels) const { std::free(pixels); }
  };

  ptrdiff_t offset(int32_t x, int32_t y) const { return ptrdiff_t{y} * width() + x; }

  Size size_;
  std::unique_ptr<Pixel, Free> pixels_;
};

/// An image that is read a band of rows at a time, and so need never be whole in memory.
struct BandedImage {
  /// Gives `count` rows from `y` on, in `scratch` if they have to be made. Any thread may call it.
  using Rows = std::function<std::span<const Pixel>(int32_t y, int32_t count, Image& scratch)>;

  BandedImage(Size whole, Rows source) : size(whole), rows(std::move(source)) {}
  /// A view of `image`.
  BandedImage(const Image& image)
      : size(image.size()),
        rows([&image](int32_t y, int32_t count, Image&) { return image.rows(y, count); }) {}

  Size size;
  Rows rows;
};

class ImageTooLarge : public Error {
 public:
  using Error::Error;
};

/// The size, if an image may have it. Throws an Error otherwise.
Size checked_image_size(int64_t width, int64_t height);

/// The smallest rect that holds every pixel of `part` that has any bit of `mask`, or an empty one.
Rect bounds_of(const Image& image, const Rect& part, Pixel mask);

}  // namespace baker
