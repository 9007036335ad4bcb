#include "syntax/values.hpp"

#include <charconv>
#include <cmath>
#include <sstream>

#include "model/diagnostics.hpp"
#include "model/text.hpp"
#include "system/borrowed.hpp"

namespace baker {
namespace {

struct ClassicStream {
  ClassicStream() { in.imbue(std::locale::classic()); }
  std::istringstream in;
};

}  // namespace

std::optional<double> parse_decimal(std::string_view text) {
  // Most are whole, and those parse many times faster.
  const char* end = text.data() + text.size();
  int32_t whole = 0;
  const auto [rest, problem] = std::from_chars(text.data(), end, whole);
  if (problem == std::errc() && rest == end) return whole;

  // macOS has no from_chars for a double before version 26. Its streams also take hex and "inf".
  if (text.find_first_not_of("0123456789.eE+-") != std::string_view::npos) return std::nullopt;
  // Making a stream costs more than parsing with it.
  Borrowed<ClassicStream> stream;
  std::istringstream& in = stream->in;
  in.clear();
  in.str(std::string(text));
  double value = 0;
  in >> value;
  if (!in.eof() || (in.fail() && value == 0)) return std::nullopt;
  return in.fail() && std::abs(value) > 1 ? std::copysign(HUGE_VAL, value) : value;
}

std::optional<bool> parse_boolean(std::string_view text) {
  const std::string word = fold_case(trim(text));
  if (word == "true" || word == "1") return true;
  return word == "false" || word == "0" ? std::optional(false) : std::nullopt;
}

std::optional<Pixel> parse_hex_colour(std::string_view digits) {
  const char* end = digits.data() + digits.size();
  uint32_t rgb = 0;
  if (digits.size() != 6 || std::from_chars(digits.data(), end, rgb, 16).ptr != end)
    return std::nullopt;
  return make_pixel(rgb >> 16, rgb >> 8 & 255, rgb & 255, 0);
}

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

void Numbers::refuse(size_t position, bool overflows, std::string_view kind) const {
  const std::string written = excerpt(first_.at(position));
  if (overflows) throw Error("{} in {} overflows; write a smaller number", written, what_);
  throw Error("{} in {} is not {}; write only its digits, with commas between numbers", written,
              what_, kind);
}

int32_t Numbers::whole(size_t position) const {
  std::string_view digits = first_.at(position);
  if (digits.starts_with('+') && !digits.starts_with("+-")) digits.remove_prefix(1);
  const char* end = digits.data() + digits.size();
  int32_t value = 0;
  const auto [rest, problem] = std::from_chars(digits.data(), end, value);
  if (problem == std::errc() && rest == end) return value;
  refuse(position, problem == std::errc::result_out_of_range, "a whole number");
}

int32_t Numbers::integral(size_t position) const {
  const double value = decimal(position);
  const bool is_whole = value == std::floor(value) && std::abs(value) <= INT32_MAX;
  return is_whole ? static_cast<int32_t>(value) : whole(position);
}

double Numbers::decimal(size_t position) const {
  const std::optional<double> value = parse_decimal(first_.at(position));
  if (value && std::isfinite(*value)) return *value;
  refuse(position, value.has_value(), "a number");
}

}  // namespace baker
