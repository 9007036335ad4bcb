// fnmatch() is not on Windows and knows no "**", so the matching is done here.
#include "gather/patterns.hpp"

#include <algorithm>

#include "model/text.hpp"

namespace baker {
namespace {

using Text = std::u32string_view;

/// The names in a path, case-folded, without empty ones and ".".
std::vector<std::u32string> parts_of(std::string_view path) {
  const std::string folded = fold_case(path);
  std::vector<std::u32string> parts(1);
  for (std::string_view rest = folded; !rest.empty();) {
    const CodePoint next = first_code_point(rest);
    if (next.value == '/') {
      parts.emplace_back();
    } else {
      parts.back() += static_cast<char32_t>(next.value);
    }
    rest.remove_prefix(next.length);
  }
  std::erase_if(parts, [](Text part) { return part.empty() || part == U"."; });
  return parts;
}

bool is_negation(char32_t c) { return c == '!' || c == '^'; }

/// The length of the character or [set] that starts the pattern; 0 if a set is never closed.
size_t first_item_length(Text pattern) {
  if (pattern.front() != '[') return 1;
  return pattern.find(']', pattern.size() > 1 && is_negation(pattern[1]) ? 3 : 2) + 1;
}

bool item_matches(Text item, char32_t c) {
  if (item.size() == 1) return item[0] == '?' || item[0] == c;
  const bool negated = is_negation(item[1]);
  bool found = false;
  for (Text set = item.substr(negated ? 2 : 1, item.size() - (negated ? 3 : 2)); !set.empty();) {
    const bool is_range = set.size() >= 3 && set[1] == '-';
    found = found || (c >= set[0] && c <= set[is_range ? 2 : 0]);
    set.remove_prefix(is_range ? 3 : 1);
  }
  return found != negated;
}

/// Matches `count` things against `length` items, some of them stars that stand for any number.
/// `step(item, thing)` gives the position of the next item if they match, or else 0. Only the last
/// star is ever retried, which keeps the time to `length` times `count`.
bool matches_with_stars(size_t length, size_t count, auto is_star, auto step) {
  size_t item = 0;
  std::optional<std::pair<size_t, size_t>> retry;
  for (size_t thing = 0; thing < count;) {
    if (item < length && is_star(item)) {
      retry = {++item, thing};
    } else if (const size_t next = item < length ? step(item, thing) : 0; next != 0) {
      item = next;
      ++thing;
    } else if (retry) {
      item = retry->first;
      thing = ++retry->second;
    } else {
      return false;
    }
  }
  while (item < length && is_star(item)) ++item;
  return item == length;
}

bool name_matches(Text pattern, Text name) {
  return matches_with_stars(
      pattern.size(), name.size(), [&](size_t item) { return pattern[item] == '*'; },
      [&](size_t item, size_t at) {
        const size_t length = first_item_length(pattern.substr(item));
        return item_matches(pattern.substr(item, length), name[at]) ? item + length : 0;
      });
}

bool path_matches(std::span<const std::u32string> pattern, std::span<const std::u32string> path) {
  return matches_with_stars(
      pattern.size(), path.size(), [&](size_t item) { return pattern[item] == U"**"; },
      [&](size_t item, size_t at) { return name_matches(pattern[item], path[at]) ? item + 1 : 0; });
}

bool is_well_formed(Text part) {
  while (!part.empty() && first_item_length(part) != 0) part.remove_prefix(first_item_length(part));
  return part.empty();
}

}  // namespace

Patterns::Patterns(std::string_view option, std::span<const std::string> patterns)
    : option_(option) {
  for (const std::string& written : patterns) {
    std::string text = written.substr(written.starts_with('!') ? 1 : 0);
    std::ranges::replace(text, '\\', '/');
    Pattern pattern{written, parts_of(text), written.starts_with('!'), text.ends_with('/')};
    if (pattern.parts.empty() || !std::ranges::all_of(pattern.parts, is_well_formed)) {
      throw Error("{} {} is blank or has a '[' that is never closed; write a '[' itself as [[]",
                  option, excerpt(written));
    }
    // "a/**" is what lies in a, but not a itself.
    if (pattern.parts.back() == U"**") pattern.parts.emplace_back(U"*");
    const bool is_anchored = text.find('/') < text.size() - 1;
    if (!is_anchored) pattern.parts.emplace(pattern.parts.begin(), U"**");
    patterns_.push_back(std::move(pattern));
  }
}

std::optional<size_t> Patterns::match_entry(std::string_view path, bool is_folder) {
  if (patterns_.empty()) return std::nullopt;
  const std::vector<std::u32string> parts = parts_of(path);
  std::optional<size_t> last;
  for (size_t i = 0; i < patterns_.size(); ++i) {
    if ((patterns_[i].only_folders && !is_folder) || !path_matches(patterns_[i].parts, parts)) {
      continue;
    }
    patterns_[i].has_matched = true;
    last = i;
  }
  return last;
}

std::optional<size_t> Patterns::match_file(std::string_view path) {
  std::optional<size_t> last = match_entry(path, false);
  for (size_t slash = path.find('/'); slash != std::string_view::npos;
       slash = path.find('/', slash + 1)) {
    last = std::max(last, match_entry(path.substr(0, slash), true));
  }
  return last;
}

void Patterns::warn_of_unmatched(Diagnostics& diagnostics) const {
  for (const Pattern& pattern : patterns_) {
    if (pattern.has_matched || pattern.negated) continue;
    diagnostics.warning(
        {}, "{} {} matches nothing; give a path from the input folder or --root, or remove it",
        option_, excerpt(pattern.written));
  }
}

}  // namespace baker
