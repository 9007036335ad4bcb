// A sprite's measures in drawn units, which are exact and the same at every resolution.
#pragma once

#include <array>

#include "read/sprite_fields.hpp"

namespace baker {

enum class Precision {
  exact,  ///< What the runtime draws.
  whole,  ///< What the whole numbers in the records would give.
};

/// A sprite's size, origin, nine-slice or boxes, in drawn units.
struct Measure {
  std::string_view name;
  std::string_view field;  ///< The sprite's field that has the same in page pixels, or rounded.
  Value (*value)(SpriteIn, Precision);
};

extern const Measure drawn_size, drawn_origin, drawn_slice, drawn_boxes;

/// The measure's exact value, or nothing if the whole numbers in its field give the same.
Value if_rounded(SpriteIn in, const Measure& measure);

/// Whether two values of a measure differ by no more than floats err, on a sprite of that size.
bool are_close(const Value& a, const Value& b, const atlasbin::Sprite& sprite);

/// Page pixels to a drawn unit. A sprite that is stretched out of shape has none.
std::optional<double> density_of(SpriteIn in);

/// Whether two sprites are drawn at one size, from clearly more pixels and from fewer.
bool are_two_resolutions(SpriteIn a, SpriteIn b);

}  // namespace baker
