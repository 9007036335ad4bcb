// What a file holds. Each record's `id` is its position in the file's list of such records.
// Every name is UTF-8 and is followed by a zero byte.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

#include "c/export.h"
#include "geometry.hpp"

namespace atlasbin {

/// The name of an empty record. Unlike a default view's, its data() is a string.
inline constexpr std::string_view no_name = "";  // NOLINT(readability-redundant-string-init)

enum class AlphaMode { straight, premultiplied };

struct Rgb {
  uint8_t red = 0, green = 0, blue = 0;
  bool operator==(const Rgb&) const = default;
};

struct Sprite {
  std::string_view name = no_name;
  int32_t index = 0;
  uint32_t id = 0;
  uint32_t atlas = 0;
  uint32_t page = 0;
  Rect rect;
  Size size;     ///< Of the untrimmed sprite, in drawn units.
  Point origin;  ///< In page pixels, from the untrimmed sprite's top left corner.
  Trim trim;     ///< {0, 0, rect.width, rect.height} when nothing was trimmed.
  uint32_t scale = 1;
  std::optional<Rgb> key;  ///< Already applied, unless the file has no pixels.

  bool trimmed() const { return trim != Trim{0, 0, rect.width, rect.height}; }

  /// The quad that puts the sprite's origin at (x, y). Accounts for scale, size and trim.
  ATLASBIN_API Quad quad(float x, float y) const;
};

/// A named rectangle on a sprite, such as a hit box. It may reach outside the sprite.
struct Box {
  std::string_view name = no_name;
  Rect rect;  ///< In page pixels, from the untrimmed sprite's top left corner.
};

struct Atlas {
  std::string_view name = no_name;
  uint32_t id = 0;
  uint32_t first_sprite = 0;
  uint32_t sprite_count = 0;
};

/// An RGBA8 image, top row first. Its size is 0 in a file baked with --no-pixels.
struct Page {
  std::string_view name = no_name;
  uint32_t id = 0;
  int32_t width = 0, height = 0;
  uint32_t block_count = 0;

  size_t row_bytes() const { return static_cast<size_t>(width) * 4; }
  size_t byte_size() const { return row_bytes() * static_cast<size_t>(height); }
};

/// A band of a page's rows that decodes on its own.
struct Block {
  int32_t first_row = 0;
  int32_t rows = 0;
  /// For tools. Bands of one size with equal `transform` and `stored` hold equal pixels.
  uint8_t transform = 0;
  std::span<const std::byte> stored;
};

/// A TrueType or OpenType file.
struct Font {
  std::string_view name = no_name;
  uint32_t id = 0;
  size_t byte_size = 0;
};

}  // namespace atlasbin
