// A sprite's measures in drawn units, which are exact and the same at every resolution.
#pragma once

#include <array>

#include "read/fields.hpp"

namespace baker {

/// A measure's `precision` says where its numbers come from.
enum class Precision {
  exact,  ///< What the runtime draws.
  whole,  ///< What the whole numbers in the records would give.
};

struct Measure {
  std::string_view name;
  std::string_view field;  ///< The one that has it in page pixels, or rounded.
  Value (*value)(SpriteIn, Precision);
};

extern const Measure drawn_size, drawn_origin, drawn_slice, drawn_boxes;

/// Its value, or nothing if its field says as much.
Value if_rounded(SpriteIn in, const Measure& measure);

/// Whether two values of a measure differ by no more than floats err, on a sprite of that size.
bool are_close(const Value& a, const Value& b, const atlasbin::Sprite& sprite);

/// Page pixels to a drawn unit. A sprite that is stretched out of shape has none.
std::optional<double> density_of(SpriteIn in);

/// Whether two sprites are drawn at one size, from clearly more pixels and from fewer.
bool are_two_resolutions(SpriteIn a, SpriteIn b);

}  // namespace baker
