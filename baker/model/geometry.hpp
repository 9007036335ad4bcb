#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>

namespace baker {

struct Size {
  int32_t width = 0, height = 0;

  size_t area() const { return static_cast<size_t>(width) * static_cast<size_t>(height); }
  auto operator<=>(const Size&) const = default;
};

/// In pixels, with y pointing down. right() and bottom() lie just outside it.
struct Rect {
  int32_t x = 0, y = 0, width = 0, height = 0;

  int32_t right() const { return x + width; }
  int32_t bottom() const { return y + height; }
  Size size() const { return {width, height}; }
  bool empty() const { return width <= 0 || height <= 0; }
  auto operator<=>(const Rect&) const = default;
};

}  // namespace baker
