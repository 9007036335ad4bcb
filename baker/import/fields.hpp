// The small values that descriptions hold. Each function throws an Error on a bad one.
#pragma once

#include <string>
#include <string_view>

#include "model/geometry.hpp"
#include "model/pixel.hpp"
#include "syntax/values.hpp"

namespace baker {

/// The two numbers from `position` on.
Size size_from(const Numbers& numbers, size_t position);
/// The first four numbers, times `scale`.
Rect rect_from(const Numbers& numbers, int32_t scale);

/// `what` names the field in messages.
Size checked_size(Size size, std::string_view what);
/// The rect times `scale`, which must fit the largest image.
Rect checked_rect(Rect rect, int32_t scale, std::string_view what);
Rect checked_box(Rect box);
uint32_t checked_duration(int64_t milliseconds);

/// A colour key, written as red;green;blue.
Pixel parse_key(std::string_view text);

/// One coordinate of an origin, in page pixels.
float checked_origin(double origin);

/// The name without the spaces around it. It may be empty.
std::string checked_name(std::string_view text);
/// The same, but not empty.
std::string required_name(std::string_view text);

}  // namespace baker
