#include "settings/setting_values.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <cmath>
#include <set>

#include "model/limits.hpp"
#include "model/text.hpp"
#include "syntax/values.hpp"

namespace baker {
namespace {

using boost::replace_all_copy;

/// Split at spaces, commas and semicolons.
std::vector<std::string> words_of(std::string_view text) {
  std::vector<std::string> words(1);
  for (const char c : text) {
    if (!contains(" \t,;", {&c, 1})) {
      words.back() += c;
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

std::optional<double> number_within(std::string_view word, double least, double most) {
  const std::optional<double> number = parse_decimal(word);
  return number && *number >= least && *number <= most ? number : std::nullopt;
}

std::optional<int32_t> whole_within(std::string_view word, int32_t least, int32_t most) {
  const std::optional<double> number = number_within(word, least, most);
  if (!number || *number != std::floor(*number)) return std::nullopt;
  return static_cast<int32_t>(*number);
}

/// As in "0-3, 2,5 fps", which would otherwise be read as a frame 2 and a rate of 5. In "0,1,2,5
/// fps" no comma stands out from the others, so that is what it means.
bool has_decimal_comma_in_rate(std::string_view text) {
  const size_t unit = text.find("fps");
  const std::string_view before = trim(text.substr(0, unit));
  const size_t last_gap = before.rfind(", ");
  return unit != std::string_view::npos && last_gap != std::string_view::npos &&
         contains(before.substr(last_gap + 1), ",");
}

template <size_t count>
std::optional<std::array<int32_t, count>> wholes_within(std::string_view text, int32_t least,
                                                        int32_t most) {
  const std::vector<std::string> words =
      words_of(replace_all_copy(replace_all_copy(fold_case(text), "×", " "), "x", " "));
  if (words.size() != count) return std::nullopt;
  std::array<int32_t, count> numbers{};
  for (size_t i = 0; i < count; ++i) {
    const std::optional<int32_t> number = whole_within(words[i], least, most);
    if (!number) return std::nullopt;
    numbers[i] = *number;
  }
  return numbers;
}

}  // namespace

int32_t whole_value(std::string_view text, int32_t least, int32_t most) {
  if (const auto number = whole_within(trim(text), least, most)) return *number;
  throw BadValue("a whole number from {} to {}", least, most);
}

size_t choice_value(std::string_view text, std::span<const std::string_view> choices) {
  const auto found = std::ranges::find(choices, fold_case(trim(text)));
  if (found == choices.end()) throw BadValue("one of {}", fmt::join(choices, ", "));
  return static_cast<size_t>(found - choices.begin());
}

bool yes_or_no_value(std::string_view text) {
  const std::string word = fold_case(trim(text));
  if (has_word("yes true on 1", word)) return true;
  if (has_word("no false off 0", word)) return false;
  throw BadValue("yes or no");
}

double positive_value(std::string_view text) {
  if (const auto number = number_within(trim(text), 0.001, 1000)) return *number;
  throw BadValue("a positive number from 0.001 to 1000, with a point before any decimals");
}

Size size_value(std::string_view text) {
  if (const auto sides = wholes_within<2>(text, 1, limits::image_side)) {
    return {(*sides)[0], (*sides)[1]};
  }
  throw BadValue("two whole numbers from 1 to {}, such as 16x24", limits::image_side);
}

Pivot pivot_value(std::string_view text) {
  // Larger numbers are most likely meant as pixels.
  constexpr double reach = 4;
  const std::vector<std::string> words = words_of(text);
  const auto fraction = [&](size_t i) {
    return words.size() == 2 ? number_within(words[i], -reach, reach) : std::nullopt;
  };
  if (fraction(0) && fraction(1)) return {*fraction(0), *fraction(1)};
  throw BadValue("two fractions of the frame from -{0} to {0}, such as 0.5 1", reach);
}

Insets insets_value(std::string_view text) {
  if (const auto sides = wholes_within<4>(text, 0, limits::image_side)) {
    return std::make_from_tuple<Insets>(*sides);
  }
  throw BadValue("four whole numbers of 0 or more: left, top, right and bottom");
}

Rect box_value(std::string_view text) {
  const auto box = wholes_within<4>(text, -limits::box_reach, limits::box_reach);
  if (box && (*box)[2] >= 0 && (*box)[3] >= 0) return std::make_from_tuple<Rect>(*box);
  throw BadValue("four whole numbers: x, y, and a width and height of 0 or more");
}

Pixel colour_value(std::string_view text) {
  const std::string folded = fold_case(trim(text));
  std::string_view digits = folded;
  digits.remove_prefix(digits.starts_with('#') ? 1 : digits.starts_with("0x") ? 2 : 0);
  if (const std::optional<Pixel> colour = parse_hex_colour(digits)) return *colour;
  const auto rgb = wholes_within<3>(text, 0, 255);
  if (!rgb) throw BadValue("a colour as six hex digits, such as ff00ff");
  const auto channel = [&](size_t i) { return static_cast<uint32_t>((*rgb)[i]); };
  return make_pixel(channel(0), channel(1), channel(2), 0);
}

PageFormat format_value(std::string_view text) {
  std::array<std::string_view, atlasbin::format_layouts.size()> names;
  std::ranges::transform(atlasbin::format_layouts, names.begin(), &atlasbin::FormatLayout::name);
  return static_cast<PageFormat>(choice_value(text, names));
}

AnimationRule animation_value(std::string_view text) {
  const auto refuse = [] {
    return BadValue("indexes and ranges, then 'N fps' and 'once' if wanted, such as 1-3 0, 12 fps");
  };
  const std::vector<std::string> words = words_of(replace_all_copy(
      replace_all_copy(replace_all_copy(fold_case(text), "–", "-"), "-", " - "), "fps", " fps "));
  const auto is_at = [&](size_t i, std::string_view word) {
    return i < words.size() && words[i] == word;
  };
  const auto index_at = [&](size_t i) {
    const auto index = i < words.size() ? whole_within(words[i], 0, INT32_MAX) : std::nullopt;
    return index ? *index : throw refuse();
  };

  if (has_decimal_comma_in_rate(fold_case(text))) throw BadValue("a point, not a comma, in a rate");
  AnimationRule rule;
  for (size_t i = 0; i < words.size(); ++i) {
    if (is_at(i, "once")) {
      rule.once = true;
    } else if (is_at(i + 1, "fps") && !rule.fps) {
      rule.fps = number_within(words[i++], 0.001, 1000);
      if (!rule.fps) throw refuse();
    } else if (rule.fps || rule.once) {
      throw refuse();
    } else {
      const int32_t first = index_at(i);
      if (is_at(i + 1, "-")) i += 2;
      rule.frames.push_back({first, index_at(i)});
    }
  }
  if (rule.frames.empty()) throw refuse();
  return rule;
}

std::vector<std::string> suffixes_value(std::string_view text) {
  std::vector<std::string> suffixes = words_of(in_nfc(text));
  std::set<std::string> seen;  // File names match in any letter case.
  std::erase_if(suffixes,
                [&](const std::string& suffix) { return !seen.insert(fold_case(suffix)).second; });
  std::ranges::sort(suffixes);
  const auto is_bad = [](const std::string& suffix) {
    return suffix.size() > 64 || suffix.find_first_of("/\\*?") != std::string::npos ||
           (suffix[0] >= '0' && suffix[0] <= '9');
  };
  if (suffixes.empty() || suffixes.size() > limits::companions ||
      std::ranges::any_of(suffixes, is_bad)) {
    throw BadValue("up to {} endings of a file's stem, such as _n _mask", limits::companions);
  }
  return suffixes;
}

std::vector<int32_t> glyph_sizes_value(std::string_view text) {
  std::set<int32_t> sizes;
  for (const std::string& word : words_of(replace_all_copy(fold_case(text), "px", " "))) {
    sizes.insert(whole_within(word, 1, limits::face_size).value_or(0));
  }
  if (sizes.empty() || sizes.contains(0) || sizes.size() > limits::sizes_of_font) {
    throw BadValue("up to {} whole sizes from 1 to {}, such as 16 24", limits::sizes_of_font,
                   limits::face_size);
  }
  return {sizes.begin(), sizes.end()};
}

std::string file_names_value(std::string_view text) {
  if (trim(text).empty()) throw BadValue("the names of text files, such as lang/*.txt");
  return std::string(trim(text));
}

}  // namespace baker
