#pragma once

#include <algorithm>
#include <bit>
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
  Rect moved(int32_t across, int32_t down) const { return {x + across, y + down, width, height}; }
  auto operator<=>(const Rect&) const = default;
};

/// The part that both rects cover, which is empty() if they do not meet.
inline Rect intersection(const Rect& a, const Rect& b) {
  const int32_t x = std::max(a.x, b.x);
  const int32_t y = std::max(a.y, b.y);
  return {x, y, std::min(a.right(), b.right()) - x, std::min(a.bottom(), b.bottom()) - y};
}

/// The smallest rect that holds both. An empty rect adds nothing.
inline Rect enclosing(const Rect& a, const Rect& b) {
  if (b.empty()) return a;
  if (a.empty()) return b;
  const int32_t x = std::min(a.x, b.x);
  const int32_t y = std::min(a.y, b.y);
  return {x, y, std::max(a.right(), b.right()) - x, std::max(a.bottom(), b.bottom()) - y};
}

/// The smallest power of two that is at least `length`.
inline int32_t power_of_two_for(int32_t length) {
  return static_cast<int32_t>(std::bit_ceil(static_cast<uint32_t>(length)));
}

}  // namespace baker
