#pragma once

#include <algorithm>
#include <vector>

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

}  // namespace baker
