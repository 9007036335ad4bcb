// What a file holds. Each record's `id` is its position in the file's list of such records.
// Every name is UTF-8 and is followed by a zero byte.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

#include "c/export.h"
#include "geometry.hpp"
#include "page_format.hpp"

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
  Size size;     ///< Of the untrimmed sprite, rounded to whole drawn units.
  Point origin;  ///< In page pixels, from the untrimmed sprite's top left corner.
  Trim trim;     ///< {0, 0, rect.width, rect.height} when nothing was trimmed.
  uint32_t scale = 1;
  std::optional<Rgb> key;         ///< Already applied, unless the file has no pixels.
  DrawnSize size_remainder = {};  ///< What rounding took from `size`.

  /// Of the untrimmed sprite: 15 pixels at @2x are 7.5 wide.
  DrawnSize drawn_size() const {
    return {static_cast<float>(size.width) + size_remainder.width,
            static_cast<float>(size.height) + size_remainder.height};
  }

  bool trimmed() const { return trim != Trim{0, 0, rect.width, rect.height}; }

  /// The quad that puts the sprite's origin at (x, y). Accounts for scale, size and trim.
  ATLASBIN_API Quad quad(float x, float y) const;
};

/// A named rectangle on a sprite, such as a hit box. It may reach outside the sprite.
struct Box {
  std::string_view name = no_name;
  Rect rect;  ///< Rounded to page pixels, from the untrimmed sprite's top left corner.
};

struct Atlas {
  std::string_view name = no_name;
  uint32_t id = 0;
  uint32_t first_sprite = 0;
  uint32_t sprite_count = 0;
};

/// A texture, top row first. Its size is 0 in a file baked with --no-pixels.
struct Page {
  std::string_view name = no_name;
  uint32_t id = 0;
  int32_t width = 0, height = 0;
  uint32_t block_count = 0;  ///< Of all its levels.
  PageFormat format = PageFormat::rgba8;
  int32_t levels = 1;  ///< The full image, which is level 0, and each mip below it.
  /// The baker laid it out, so all outside sprites is gutter. Recorded since format 3.
  bool packed = false;
  bool data = false;  ///< Not colour, as in a normal map: never premultiplied, and not sRGB.
  uint32_t original_bytes = 0;  ///< The size of the file that an `original` page is.
  /// Equal for pages that make equal textures, whatever their names, files or compression, so that
  /// a reload can keep them. In formats 1 and 2, only for pages that are stored alike.
  uint64_t digest = 0;

  Size level_size(int32_t level) const {
    return {level_side(width, level), level_side(height, level)};
  }
  /// Of a row of pixels, or of texel blocks.
  size_t row_bytes(int32_t level = 0) const {
    return layout_of(format).row_bytes(level_side(width, level));
  }
  /// What a Decoder writes for one level: its pixels, its texel blocks or its original file.
  size_t byte_size(int32_t level = 0) const {
    if (format == PageFormat::original) return original_bytes;
    return layout_of(format).bytes(level_side(width, level), level_side(height, level));
  }
  /// The video memory of all its levels. An `original` page counts as RGBA8.
  size_t video_bytes() const {
    size_t bytes = 0;
    for (int32_t level = 0; level < levels; ++level) {
      bytes += layout_of(format).bytes(level_side(width, level), level_side(height, level));
    }
    return bytes;
  }
};

/// Pages that a game loads together, such as a level's.
struct Group {
  std::string_view name = no_name;
  uint32_t id = 0;
  uint32_t page_count = 0;
};

/// A twin of a page, which holds data for the same sprites at the same rects.
struct Companion {
  std::string_view suffix = no_name;  ///< Of its source files, such as "_n".
  uint32_t page = 0;                  ///< The twin's id.
};

/// A band of a level's rows that decodes on its own. A page has level 0's from the top down, then
/// level 1's, and so on. An `original` page is one block.
struct Block {
  int32_t first_row = 0;  ///< In the level's pixels, as `rows` is.
  int32_t rows = 0;
  /// For tools. Bands of one size and format with equal `transform` and `stored` hold equal pixels.
  uint8_t transform = 0;
  std::span<const std::byte> stored;
  int32_t level = 0;
  int32_t width = 0, height = 0;  ///< Of the level.
  size_t byte_size = 0;           ///< Once decoded.
};

/// A TrueType or OpenType file.
struct Font {
  std::string_view name = no_name;
  uint32_t id = 0;
  size_t byte_size = 0;
};

}  // namespace atlasbin
