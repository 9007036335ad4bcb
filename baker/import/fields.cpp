#include "import/fields.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "model/diagnostics.hpp"
#include "model/limits.hpp"
#include "model/text.hpp"

namespace baker {

Numbers::Numbers(std::string_view text, std::string_view what) : text_(trim(text)), what_(what) {
  if (text_.empty()) return;
  size_t start = 0;
  for (size_t end = 0; end <= text_.size(); ++end) {
    if (end < text_.size() && text_[end] != ',' && text_[end] != ';') continue;
    const std::string_view number = trim(text_.substr(start, end - start));
    if (number.empty()) {
      throw Error("{} {} has a separator with no number beside it; remove it or add the number",
                  what, excerpt(text_));
    }
    if (count_ < first_.size()) first_[count_] = number;
    ++count_;
    start = end + 1;
  }
}

const Numbers& Numbers::expect(size_t expected, std::string_view shape) const {
  if (count_ == expected) return *this;
  throw Error("{} {} has {}; write it as {}", what_, excerpt(text_), counted(count_, "number"),
              shape);
}

template <class T>
T Numbers::parse(size_t position, std::string_view kind) const {
  const std::string_view written = first_.at(position);
  const bool has_plus = written.starts_with('+') && !written.starts_with("+-");
  const std::string_view digits = written.substr(has_plus ? 1 : 0);
  T value{};
  const auto [end, problem] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  if (problem == std::errc::result_out_of_range) {
    throw Error("{} in {} overflows; write a smaller number", excerpt(written), what_);
  }
  if (problem != std::errc() || end != digits.data() + digits.size() || !std::isfinite(value)) {
    throw Error("{} in {} is not {}; write only its digits, with commas between numbers",
                excerpt(written), what_, kind);
  }
  return value;
}

int32_t Numbers::whole(size_t position) const { return parse<int32_t>(position, "a whole number"); }

int32_t Numbers::integral(size_t position) const {
  const double value = decimal(position);
  const bool is_whole = value == std::floor(value) && std::abs(value) <= INT32_MAX;
  return is_whole ? static_cast<int32_t>(value) : whole(position);
}

double Numbers::decimal(size_t position) const {
  // Most are whole, and those parse several times faster.
  const std::string_view written = first_.at(position);
  const char* end = written.data() + written.size();
  int32_t value = 0;
  const auto [rest, problem] = std::from_chars(written.data(), end, value);
  return problem == std::errc() && rest == end ? value : parse<double>(position, "a number");
}

Size Numbers::size(size_t position) const {
  return checked_size({whole(position), whole(position + 1)}, what_);
}

Rect Numbers::rect(int32_t scale) const {
  return checked_rect({whole(0), whole(1), whole(2), whole(3)}, scale, what_);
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

std::optional<bool> parse_boolean(std::string_view text) {
  const std::string word = fold_case(trim(text));
  if (word == "true" || word == "1") return true;
  return word == "false" || word == "0" ? std::optional(false) : std::nullopt;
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
