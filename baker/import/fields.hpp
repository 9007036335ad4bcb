// The small values that descriptions hold. Each function throws an Error on a bad one.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "model/geometry.hpp"
#include "model/pixel.hpp"
#include "syntax/values.hpp"

namespace baker {

/// A size from the two numbers at `position`.
Size size_from(const Numbers& numbers, size_t position);
/// A rect from the first four numbers, times `scale`.
Rect rect_from(const Numbers& numbers, int32_t scale);

/// `what` names the field in messages.
Size checked_size(Size size, std::string_view what);
/// The rect times `scale`, which must fit the largest image.
Rect checked_rect(Rect rect, int32_t scale, std::string_view what);
Rect checked_box(Rect box);
uint32_t checked_duration(int64_t milliseconds);

/// The size that a description gives its image, as `read` finds it. Engines do without that size,
/// so this is nothing, and no Error, if `read` throws one or gives numbers that no image has.
std::optional<Size> stated_size(const std::function<std::array<double, 2>()>& read);

/// A colour key, written as red;green;blue.
Pixel parse_key(std::string_view text);

/// One coordinate of an origin, in page pixels.
float checked_origin(double origin);

/// The name without the spaces around it. It may be empty.
std::string checked_name(std::string_view text);
/// The same, but not empty.
std::string required_name(std::string_view text);

}  // namespace baker
