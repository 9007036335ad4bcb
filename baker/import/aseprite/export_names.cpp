#include "import/aseprite/export_names.hpp"

#include <charconv>
#include <set>

#include "image/decode.hpp"
#include "import/importers.hpp"
#include "model/text.hpp"

namespace baker::aseprite {
namespace {

/// Takes the digits off the end of `text`.
std::optional<uint32_t> take_number(std::string_view& text) {
  const std::string_view digits = text.substr(text.find_last_not_of("0123456789") + 1);
  constexpr size_t most_digits = 9;
  if (digits.empty() || digits.size() > most_digits) return std::nullopt;
  text.remove_suffix(digits.size());
  uint32_t number = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), number);
  return number;
}

/// Aseprite also opens images, and then names frames with their extension.
std::string_view without_drawing_extension(std::string_view name) {
  const std::string extension = extension_of(name);
  const bool is_known =
      has_word(aseprite_file.extensions, extension) || is_image_extension(extension);
  return is_known ? name.substr(0, name.rfind('.')) : name;
}

struct FrameName {
  std::string_view title, layer, tag;
  std::optional<uint32_t> number;
};

FrameName take_apart(std::string_view stem, const std::set<std::string_view>& tags) {
  FrameName name;
  const auto take_tag = [&] {
    const size_t mark = stem.rfind(" #");
    if (mark == std::string_view::npos || !tags.contains(stem.substr(mark + 2))) return false;
    name.tag = stem.substr(mark + 2);
    stem = stem.substr(0, mark);
    return true;
  };
  // A tag of one frame has no number, but its own name may end in one.
  if (!take_tag()) {
    std::string_view rest = stem;
    if (const auto number = take_number(rest); number && rest.ends_with(' ')) {
      name.number = number;
      stem = rest.substr(0, rest.size() - 1);
      take_tag();
    }
  }
  const size_t bracket = stem.rfind(" (");
  if (stem.ends_with(')') && bracket != std::string_view::npos) {
    name.layer = stem.substr(bracket + 2, stem.size() - bracket - 3);
    stem = stem.substr(0, bracket);
  }
  name.title = stem;
  return name;
}

/// Whether strips that look like several drawings or tags are one drawing, named by a pattern such
/// as "{tag} {frame}" or "{tag} {tagframe}". With the first, the numbers run on from strip to
/// strip. With the second, the tags reach past the end of every strip.
bool is_one_drawing(std::span<const Strip> strips, size_t frame_count, std::span<const Tag> tags) {
  bool numbers_run_on = true;
  int64_t last_number = 0;
  for (const Strip& strip : strips) {
    numbers_run_on &= strip.numbers.front() == strip.start &&
                      strip.numbers.back() == strip.start + strip.numbers.size() - 1;
    last_number = std::max<int64_t>(last_number, strip.numbers.back());
  }
  int64_t last_tagged = 0;
  for (const Tag& tag : tags) last_tagged = std::max<int64_t>(last_tagged, tag.to);
  const bool has_one_title = std::ranges::all_of(
      strips, [&](const Strip& strip) { return strip.title == strips.front().title; });
  return numbers_run_on ||
         (!has_one_title && strips.front().tag.empty() && last_tagged > last_number &&
          last_tagged < static_cast<int64_t>(frame_count));
}

}  // namespace

std::vector<Strip> strips_of(std::span<const DescribedSprite> frames, std::span<const Tag> tags) {
  std::set<std::string_view> tag_names;
  for (const Tag& tag : tags) tag_names.insert(trim(tag.name));
  std::vector<Strip> strips;
  bool has_other_numbers = true;  // Every name has one without a space, as "hero0.aseprite" does.
  for (size_t position = 0; position < frames.size(); ++position) {
    std::string_view stem = without_drawing_extension(frames[position].name);
    if (stem.size() == frames[position].name.size()) return {};
    const auto [title, layer, tag, written] = take_apart(stem, tag_names);
    has_other_numbers = has_other_numbers && !written && tag.empty() && take_number(stem);
    const uint32_t number = written.value_or(0);
    const bool is_alike = !strips.empty() && strips.back().title == title &&
                          strips.back().layer == layer && strips.back().tag == tag;
    const bool goes_on = is_alike && number > strips.back().numbers.back();
    // Only two tags with one name start again under the same words.
    if (is_alike && !goes_on && tag.empty()) return {};
    if (!goes_on) strips.push_back({title, layer, tag, position});
    strips.back().numbers.push_back(number);
  }
  if (has_other_numbers || (strips.size() > 1 && is_one_drawing(strips, frames.size(), tags))) {
    return {};
  }
  return strips;
}

const DescribedSprite* first_break_in_numbers(std::span<const DescribedSprite> frames,
                                              std::span<const Tag> tags) {
  std::set<int64_t> tag_starts;
  for (const Tag& tag : tags) tag_starts.insert(tag.from);
  std::optional<uint32_t> first;
  uint32_t previous = 0;
  std::string_view previous_words;
  for (size_t position = 0; position < frames.size(); ++position) {
    std::string_view words = without_drawing_extension(frames[position].name);
    const std::optional<uint32_t> number = take_number(words);
    if (!number) return nullptr;
    const bool skips =
        first && words == previous_words && *number > previous + 1 && *number != position + *first;
    const bool starts_again = number == first && words != previous_words;
    if ((skips || starts_again) && !tag_starts.contains(static_cast<int64_t>(position))) {
      return &frames[position];
    }
    if (!first) first = number;
    previous = *number;
    previous_words = words;
  }
  return nullptr;
}

}  // namespace baker::aseprite
