// The entries of `frames` in TexturePacker's JSON, whose shape Aseprite's export shares.
#pragma once

#include "import/document.hpp"
#include "import/rounding.hpp"
#include "syntax/json.hpp"

namespace baker {

/// What it means when `frame` is larger than `spriteSourceSize`.
enum class FrameExcess {
  pixels,         ///< Nothing: the loaders read only the corner of `spriteSourceSize`.
  inner_padding,  ///< It lies evenly around the sprite, and is left out.
};

std::optional<JsonValue> find_in_meta(JsonValue root, std::string_view name);

/// From an object with w and h.
std::optional<Size> stated_json_size(std::optional<JsonValue> size);

/// For a file with one image.
DescribedSheet sheet_in_meta(JsonValue root);

/// Whether this is an object or array of which some entry has a `frame` with a size.
bool has_json_frames(JsonValue frames);

/// An object with x, y, w and h, which may lie anywhere.
Rect read_json_rect(JsonValue rect, Rounding& rounding);

/// Reads a member of the hash or an element of the array: its name, line, rect, rotation, trim,
/// pivot and nine-slice. Throws an Error for a bad one.
DescribedSprite read_json_frame(JsonValue entry, Rounding& rounding,
                                FrameExcess excess = FrameExcess::pixels);

}  // namespace baker
