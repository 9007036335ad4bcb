// The small values that descriptions hold. Each function throws an Error on a bad one.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "model/geometry.hpp"
#include "model/pixel.hpp"

namespace baker {

/// Whether two keys differ only in the case of ASCII letters.
inline bool is_same_key(std::string_view a, std::string_view b) {
  const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
  return std::ranges::equal(a, b, [&](char x, char y) { return x == y || lower(x) == lower(y); });
}

/// The numbers in a field, still as text.
class Numbers {
 public:
  /// Splits at commas and semicolons. `what` names the field in messages.
  Numbers(std::string_view text, std::string_view what);

  size_t count() const { return count_; }
  /// Throws unless there are `expected` numbers, which `shape` spells out.
  const Numbers& expect(size_t expected, std::string_view shape) const;

  int32_t whole(size_t position) const;
  /// Like whole(), but also takes 2.0.
  int32_t integral(size_t position) const;
  double decimal(size_t position) const;

  /// The two numbers from `position` on.
  Size size(size_t position) const;
  /// The first four numbers, times `scale`.
  Rect rect(int32_t scale) const;

 private:
  template <class T>
  T parse(size_t position, std::string_view kind) const;

  std::string_view text_, what_;
  std::array<std::string_view, 6> first_;
  size_t count_ = 0;
};

/// `what` names the field in messages.
Size checked_size(Size size, std::string_view what);
/// The rect times `scale`, which must fit the largest image.
Rect checked_rect(Rect rect, int32_t scale, std::string_view what);
Rect checked_box(Rect box);
uint32_t checked_duration(int64_t milliseconds);

/// True, false, 1 or 0, in any letter case. Nothing for any other text.
std::optional<bool> parse_boolean(std::string_view text);

/// A colour key, written as red;green;blue.
Pixel parse_key(std::string_view text);

/// One coordinate of an origin, in page pixels.
float checked_origin(double origin);

/// The name without the spaces around it. It may be empty.
std::string checked_name(std::string_view text);
/// The same, but not empty.
std::string required_name(std::string_view text);

}  // namespace baker
