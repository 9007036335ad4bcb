#pragma once

#include <algorithm>
#include <functional>
#include <numeric>
#include <vector>

namespace baker {

enum class Winner { first, last };

/// Orders `entries` by `key`, and of those with equal keys keeps the first or the last written.
/// Calls `report(loser, winner)` for each one dropped.
template <class Entry, class Key, class Report>
void drop_repeats(std::vector<Entry>& entries, Winner winner, Key key, Report report) {
  const auto is_out_of_order = [&](const Entry& a, const Entry& b) {
    return !(std::invoke(key, a) < std::invoke(key, b));
  };
  if (std::ranges::adjacent_find(entries, is_out_of_order) == entries.end()) return;

  // Entries may be large, so each is moved only once.
  std::vector<Entry*> order(entries.size());
  std::iota(order.begin(), order.end(), entries.data());
  if (winner == Winner::last) std::ranges::reverse(order);
  const auto key_of = [&](const Entry* entry) -> decltype(auto) {
    return std::invoke(key, *entry);
  };
  std::ranges::stable_sort(order, {}, key_of);

  std::vector<Entry> kept;
  kept.reserve(entries.size());
  for (Entry* entry : order) {
    if (!kept.empty() && key_of(&kept.back()) == key_of(entry)) {
      report(*entry, kept.back());
    } else {
      kept.push_back(std::move(*entry));
    }
  }
  entries = std::move(kept);
}

}  // namespace baker
