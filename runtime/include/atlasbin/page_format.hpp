// How a page's pixels are stored, and how large that makes them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace atlasbin {

/// All but `rgba8` and `original` are a GPU's compressed formats, which the runtime hands over
/// as they are. `original` is a whole PNG, JPEG or WebP file, for the engine's own decoder.
enum class PageFormat : uint8_t { rgba8, bc1, bc3, bc7, astc4x4, astc6x6, astc8x8, original };

/// A format stores squares of pixels, its *texel blocks*, in reading order.
struct FormatLayout {
  std::string_view name;
  int32_t block_side = 1;
  int32_t block_bytes = 4;

  /// How many texel blocks cover that many pixels, across or down.
  constexpr size_t blocks(int32_t pixels) const {
    return static_cast<size_t>((pixels + block_side - 1) / block_side);
  }
  /// Of one row of texel blocks.
  constexpr size_t row_bytes(int32_t width) const {
    return blocks(width) * static_cast<size_t>(block_bytes);
  }
  constexpr size_t bytes(int32_t width, int32_t height) const {
    return row_bytes(width) * blocks(height);
  }
};

/// By PageFormat. `original` has the layout of the pixels that it decodes to.
inline constexpr std::array<FormatLayout, 8> format_layouts{{{"rgba8", 1, 4},
                                                             {"bc1", 4, 8},
                                                             {"bc3", 4, 16},
                                                             {"bc7", 4, 16},
                                                             {"astc4x4", 4, 16},
                                                             {"astc6x6", 6, 16},
                                                             {"astc8x8", 8, 16},
                                                             {"original", 1, 4}}};

constexpr const FormatLayout& layout_of(PageFormat format) {
  return format_layouts[static_cast<size_t>(format)];
}

/// The width or height of a mip level, where level 0 has `side`.
constexpr int32_t level_side(int32_t side, int32_t level) {
  const int32_t halved = level >= 0 && level < 31 ? side >> level : 0;
  return halved == 0 && side != 0 ? 1 : halved;
}

}  // namespace atlasbin
