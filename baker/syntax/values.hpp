// Numbers, booleans, colours and keys as people type them. No locale affects anything here.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "model/pixel.hpp"

namespace baker {

/// A number such as -2, .5 or 1e3, with nothing around it. One that overflows gives an infinity,
/// and any other text nothing.
std::optional<double> parse_decimal(std::string_view text);

/// True, false, 1 or 0, in any letter case. Nothing for any other text.
std::optional<bool> parse_boolean(std::string_view text);

/// Six hex digits such as ff00ff, with nothing around them, as a colour key. Nothing for any other
/// text.
std::optional<Pixel> parse_hex_colour(std::string_view digits);

/// Whether two keys differ only in the case of ASCII letters.
inline bool is_same_key(std::string_view a, std::string_view b) {
  const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
  return std::ranges::equal(a, b, [&](char x, char y) { return x == y || lower(x) == lower(y); });
}

/// The numbers in a field, still as text. A bad one throws an Error when it is asked for.
class Numbers {
 public:
  /// Splits at commas and semicolons. `what` names the field in messages.
  Numbers(std::string_view text, std::string_view what);

  std::string_view what() const { return what_; }
  size_t count() const { return count_; }
  /// Throws unless there are `expected` numbers, which `shape` spells out.
  const Numbers& expect(size_t expected, std::string_view shape) const;

  int32_t whole(size_t position) const;
  /// Like whole(), but also takes 2.0.
  int32_t integral(size_t position) const;
  double decimal(size_t position) const;

 private:
  [[noreturn]] void refuse(size_t position, bool overflows, std::string_view kind) const;

  std::string_view text_, what_;
  std::array<std::string_view, 6> first_;
  size_t count_ = 0;
};

}  // namespace baker
