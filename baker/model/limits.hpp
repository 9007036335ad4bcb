// What the baker refuses. The limits on images and fonts come from the file format.
#pragma once

#include "format.hpp"

namespace baker::limits {

struct FileLimit {
  uint64_t bytes;
  const char* kind;
};

inline constexpr FileLimit text_file{64U << 20, "a text file"};
inline constexpr FileLimit rules_file{4U << 20, "a rules file"};
inline constexpr FileLimit font_file{atlasbin::format::max_font_bytes, "a font"};
/// Room for the largest image as an uncompressed 16-bit PNG.
inline constexpr FileLimit image_file{uint64_t{2100} << 20, "an image file"};

inline constexpr size_t xml_depth = 32;
inline constexpr size_t json_depth = 64;
/// In all the animations of one description, with reverse and ping-pong passes written out.
inline constexpr size_t animation_frames = 1 << 20;
inline constexpr int64_t frame_milliseconds = INT32_MAX;
inline constexpr int64_t box_reach = 1 << 24;
inline constexpr size_t grid_tiles = 1 << 20;
inline constexpr size_t name_bytes = 1024;
inline constexpr double least_density = 0.001, most_density = 1000;
inline constexpr size_t companions = 8;
inline constexpr size_t keyed_copies = 64;
inline constexpr int32_t image_side = atlasbin::format::max_side;
inline constexpr int64_t image_pixels = atlasbin::format::max_page_pixels;
/// In an animated GIF, WebP or PNG, and in all its frames together.
inline constexpr size_t image_frames = 1 << 14;
inline constexpr uint64_t animated_image_pixels = 1 << 30;

/// In pixels to the em, once density has been applied.
inline constexpr int32_t face_size = 1024;
inline constexpr size_t sizes_of_font = 32;
inline constexpr int32_t glyph_side = 8 * face_size;
/// In all the glyphs of a face, or all the faces of a font.
inline constexpr uint64_t glyph_pixels = 1 << 30;
inline constexpr size_t kerning_pairs = 1 << 22;
/// For any length in a BMFont file.
inline constexpr int32_t glyph_reach = 1 << 16;

inline constexpr FileLimit aseprite_file{1U << 30, "an Aseprite file"};
inline constexpr uint64_t aseprite_layers = 4096;
inline constexpr uint64_t aseprite_group_depth = 64;
inline constexpr uint64_t aseprite_cels = 1 << 22;
/// Each slice, on each frame that it covers.
inline constexpr uint64_t aseprite_boxes = 1 << 20;
/// In the canvas, in one cel or in one tileset.
inline constexpr uint64_t aseprite_image_pixels = 1 << 26;
/// In all the frames of a file, and in all the slices that become sprites.
inline constexpr uint64_t aseprite_sprite_pixels = 1 << 30;
/// In the visible cels and composited groups of all the frames.
inline constexpr uint64_t aseprite_blended_pixels = uint64_t{1} << 32;

}  // namespace baker::limits
