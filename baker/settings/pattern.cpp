// fnmatch() is not on Windows and knows no "**", so the matching is done here.
#include "settings/pattern.hpp"

#include <algorithm>

#include "model/diagnostics.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

using Text = std::u32string_view;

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

/// Matches `count` things (the characters of a name, or the names of a path) against a pattern of
/// `length` items, some of them stars that stand for any number of things.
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

PathNames names_in(std::string_view path) {
  const std::string folded = fold_case(path);
  PathNames names(1);
  for (std::string_view rest = folded; !rest.empty();) {
    const CodePoint next = first_code_point(rest);
    if (next.value == '/') {
      names.emplace_back();
    } else {
      names.back() += static_cast<char32_t>(next.value);
    }
    rest.remove_prefix(next.length);
  }
  std::erase_if(names, [](Text name) { return name.empty() || name == U"."; });
  return names;
}

Pattern::Pattern(std::string_view text) {
  std::string path(text);
  std::ranges::replace(path, '\\', '/');
  names_ = names_in(path);
  only_folders_ = path.ends_with('/');
  if (names_.empty() || !std::ranges::all_of(names_, is_well_formed)) {
    throw Error("{} is blank or has a '[' that is never closed; write a '[' itself as [[]",
                excerpt(text));
  }
  // "a/**" is what lies in a, but not a itself.
  if (names_.back() == U"**") names_.emplace_back(U"*");
  const bool is_anchored = path.find('/') < path.size() - 1;
  if (!is_anchored) names_.emplace(names_.begin(), U"**");
}

bool Pattern::matches(std::span<const std::u32string> path, bool is_folder) const {
  return (is_folder || !only_folders_) && path_matches(names_, path);
}

std::optional<size_t> Pattern::outermost_match(std::span<const std::u32string> path,
                                               bool is_folder) const {
  for (size_t count = 1; count <= path.size(); ++count) {
    if (matches(path.first(count), is_folder || count < path.size())) return count;
  }
  return std::nullopt;
}

std::vector<std::u32string> Pattern::literal_runs() const {
  std::vector<std::u32string> runs{U"/"};
  for (Text name : names_) {
    for (size_t length = 0; !name.empty(); name.remove_prefix(length)) {
      length = first_item_length(name);
      if (length == 1 && name[0] != '*' && name[0] != '?') {
        runs.back() += name[0];
      } else if (!runs.back().empty()) {
        runs.emplace_back();
      }
    }
    runs.back() += '/';
  }
  return runs;
}

}  // namespace baker
