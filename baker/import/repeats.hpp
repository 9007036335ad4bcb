#pragma once

#include <algorithm>
#include <vector>

#include "model/diagnostics.hpp"
#include "model/text.hpp"

namespace baker {

enum class Winner { first, last };

/// Orders `entries` by `key`, and of those with equal keys keeps the first or the last written.
/// Calls `report(loser, winner)` for each one dropped.
template <class Entry, class Key, class Report>
std::vector<Entry> without_repeats(std::vector<Entry> entries, Winner winner, Key key,
                                   Report report) {
  if (winner == Winner::last) std::ranges::reverse(entries);
  std::ranges::stable_sort(entries, {}, key);
  std::vector<Entry> kept;
  kept.reserve(entries.size());
  for (Entry& entry : entries) {
    if (!kept.empty() && key(kept.back()) == key(entry)) {
      report(entry, kept.back());
    } else {
      kept.push_back(std::move(entry));
    }
  }
  return kept;
}

/// Keeps the first entry of each name in `file`, and warns of the others.
template <class Entry>
std::vector<Entry> first_of_each_name(std::vector<Entry> entries, const std::filesystem::path& file,
                                      Diagnostics& diagnostics) {
  return without_repeats(
      std::move(entries), Winner::first,
      [](const Entry& entry) { return std::string_view(entry.name); },
      [&](const Entry& loser, const Entry& winner) {
        diagnostics.warning(
            {file, loser.line},
            "the name {} on line {} repeats line {}, which wins; rename or remove one",
            excerpt(loser.name), loser.line, winner.line);
      });
}

}  // namespace baker
