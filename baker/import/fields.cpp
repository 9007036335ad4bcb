#include "import/fields.hpp"

#include <algorithm>
#include <cmath>

#include "model/diagnostics.hpp"
#include "model/limits.hpp"
#include "model/text.hpp"

namespace baker {

Size size_from(const Numbers& numbers, size_t position) {
  return checked_size({numbers.whole(position), numbers.whole(position + 1)}, numbers.what());
}

Rect rect_from(const Numbers& numbers, int32_t scale) {
  return checked_rect({numbers.whole(0), numbers.whole(1), numbers.whole(2), numbers.whole(3)},
                      scale, numbers.what());
}

Size checked_size(Size size, std::string_view what) {
  if (size.width < 0 || size.height < 0) {
    throw Error("{} has the negative size {}x{}; give a width and height of 0 or more", what,
                size.width, size.height);
  }
  return size;
}

Rect checked_rect(Rect rect, int32_t scale, std::string_view what) {
  const auto [x, y, width, height] = rect;
  checked_size(rect.size(), what);
  if (x < 0 || y < 0) {
    throw Error("{} starts at {},{}, outside its image; give a corner of 0 or more", what, x, y);
  }
  const int64_t reach = std::max(int64_t{x} + width, int64_t{y} + height) * scale;
  if (reach > limits::image_side) {
    throw Error(
        "{} '{},{},{},{}' at scale {} reaches pixel {}, outside any image (the limit is {} a "
        "side); "
        "correct the numbers or the scale",
        what, x, y, width, height, scale, reach, limits::image_side);
  }
  return {x * scale, y * scale, width * scale, height * scale};
}

Rect checked_box(Rect box) {
  for (const int64_t value : {box.x, box.y, box.width, box.height}) {
    if (std::abs(value) > limits::box_reach) {
      throw Error("a box has the value {}, over the limit of {}; write a smaller number", value,
                  limits::box_reach);
    }
  }
  return box;
}

uint32_t checked_duration(int64_t milliseconds) {
  if (milliseconds < 0 || milliseconds > limits::frame_milliseconds) {
    throw Error("a frame lasts {} ms; give a time from 0 to {}", milliseconds,
                limits::frame_milliseconds);
  }
  return static_cast<uint32_t>(milliseconds);
}

std::optional<Size> stated_size(const std::function<std::array<double, 2>()>& read) {
  try {
    const auto [width, height] = read();
    if (std::min(width, height) < 1 || std::max(width, height) > limits::image_side) return {};
    return Size{static_cast<int32_t>(width), static_cast<int32_t>(height)};
  } catch (const Error&) {
    return {};
  }
}

Pixel parse_key(std::string_view text) {
  const Numbers numbers(text, "transparent");
  numbers.expect(3, "red;green;blue");
  const auto channel = [&](size_t position) {
    const int32_t value = numbers.whole(position);
    if (value < 0 || value > 255) {
      throw Error("the colour key {} has the value {}; keep each one within 0-255", excerpt(text),
                  value);
    }
    return static_cast<uint32_t>(value);
  };
  const std::array channels{channel(0), channel(1), channel(2)};
  return make_pixel(channels[0], channels[1], channels[2], 0);
}

float checked_origin(double origin) {
  constexpr double largest_exact_float = 1 << 24;
  if (!(std::abs(origin) <= largest_exact_float)) {
    throw Error("the origin overflows, at {} page pixels; write a smaller number", origin);
  }
  return static_cast<float>(origin) + 0.0F;  // Adding zero turns -0 into 0.
}

std::string checked_name(std::string_view text) {
  const std::string_view name = trim(text);
  if (name.size() > limits::name_bytes) {
    throw Error("the name {} has {} bytes, over the limit of {}; shorten it", excerpt(name),
                name.size(), limits::name_bytes);
  }
  if (valid_utf8_prefix(name) != name.size()) {
    throw Error("the name {} is not UTF-8 text; rename it", excerpt(name));
  }
  return std::string(name);
}

std::string required_name(std::string_view text) {
  std::string name = checked_name(text);
  if (name.empty()) throw Error("the entry's name is blank; name it or remove it");
  return name;
}

}  // namespace baker
