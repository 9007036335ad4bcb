// The entries of `frames` in TexturePacker's JSON, whose shape Aseprite's export shares.
#pragma once

#include "import/document.hpp"
#include "import/rounding.hpp"
#include "syntax/json.hpp"

namespace baker {

/// What it means when `frame` is larger than `spriteSourceSize`.
enum class FrameExcess {
  pixels,         ///< All of `frame` is the sprite: engines read only x and y of the other.
  inner_padding,  ///< It lies evenly around the sprite, and is left out.
};

std::optional<JsonValue> find_in_meta(JsonValue root, std::string_view name);

/// stated_size() of an object with w and h.
std::optional<Size> stated_json_size(std::optional<JsonValue> size);

/// The image that `meta` names, for a file with just one.
DescribedSheet sheet_in_meta(JsonValue root);

/// Whether this is an object or array of which some entry has a `frame` with a size.
bool has_json_frames(JsonValue frames);

/// From an object with x, y, w and h. Any of them may be negative.
Rect read_json_rect(JsonValue rect, Rounding& rounding);

/// Reads a member of the hash or an element of the array: its name, line, rect, rotation, trim,
/// pivot and nine-slice. Throws an Error for a bad one.
DescribedSprite read_json_frame(JsonValue entry, Rounding& rounding,
                                FrameExcess excess = FrameExcess::pixels);

}  // namespace baker
