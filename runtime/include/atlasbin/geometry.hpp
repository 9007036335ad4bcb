// Rectangles on a page and on the screen.
#pragma once

#include <cstdint>

namespace atlasbin {

/// In page pixels, with y pointing down.
struct Rect {
  int32_t x = 0, y = 0, width = 0, height = 0;
  bool operator==(const Rect&) const = default;
};

struct Size {
  int32_t width = 0, height = 0;
  bool operator==(const Size&) const = default;
};

struct Point {
  float x = 0, y = 0;
  bool operator==(const Point&) const = default;
};

/// In drawn units.
struct DrawnSize {
  float width = 0, height = 0;
  bool operator==(const DrawnSize&) const = default;
};

/// Where a sprite's rect sits in the untrimmed sprite, in page pixels.
struct Trim {
  int32_t left = 0, top = 0, full_width = 0, full_height = 0;
  bool operator==(const Trim&) const = default;
};

/// Where to draw a sprite's rect, in drawn units.
struct Quad {
  float x = 0, y = 0, width = 0, height = 0;
  bool operator==(const Quad&) const = default;
};

/// The edges of a sprite's rect as fractions of its page. v is 0 at the top.
struct Uv {
  float u0 = 0, v0 = 0, u1 = 0, v1 = 0;
  bool operator==(const Uv&) const = default;
};

/// Which way something is mirrored. A horizontal flip swaps left and right.
struct Flip {
  bool horizontal = false, vertical = false;
  bool operator==(const Flip&) const = default;
};

/// From each side of the untrimmed sprite to a nine-slice's centre, in page pixels.
struct Insets {
  int32_t left = 0, top = 0, right = 0, bottom = 0;
  bool operator==(const Insets&) const = default;
};

/// The same in drawn units.
struct DrawnInsets {
  float left = 0, top = 0, right = 0, bottom = 0;
  bool operator==(const DrawnInsets&) const = default;
};

/// All that one draw call needs. Use either `uv`, or `rect` with `flip`.
struct Patch {
  uint32_t page = 0;
  Quad quad;  ///< Its size is never negative.
  /// u0 and v0 belong to the quad's top left corner, so a flip is already in them. All 0 in a file
  /// baked with --no-pixels.
  Uv uv;
  Rect rect;
  Flip flip;
};

}  // namespace atlasbin
