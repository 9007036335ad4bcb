#pragma once

#include <optional>
#include <vector>

#include "atlasbin/atlasbin.hpp"

namespace baker {

/// The ids of one thing in the old and the new file.
struct Match {
  std::optional<uint32_t> old_id, new_id;

  bool in_both() const { return old_id && new_id; }
  bool in_neither() const { return !old_id && !new_id; }

  /// The old and the new record; an empty one where a file has none.
  template <class Record>
  std::pair<Record, Record> records_in(const atlasbin::List<Record>& before,
                                       const atlasbin::List<Record>& after) const {
    return {old_id ? before[*old_id] : Record(), new_id ? after[*new_id] : Record()};
  }
};

/// Merges two lists that are each ordered by their key.
template <class Record, class OldKey, class NewKey>
std::vector<Match> match(const atlasbin::List<Record>& before, OldKey old_key,
                         const atlasbin::List<Record>& after, NewKey new_key) {
  std::vector<Match> matches;
  for (uint32_t i = 0, j = 0; i < before.size() || j < after.size();) {
    const auto order = i == before.size()  ? std::strong_ordering::greater
                       : j == after.size() ? std::strong_ordering::less
                                           : old_key(before[i]) <=> new_key(after[j]);
    Match& next = matches.emplace_back();
    if (std::is_lteq(order)) next.old_id = i++;
    if (std::is_gteq(order)) next.new_id = j++;
  }
  return matches;
}

template <class Record>
std::vector<Match> match_by_name(const atlasbin::List<Record>& before,
                                 const atlasbin::List<Record>& after) {
  const auto name = [](const Record& record) { return record.name; };
  return match(before, name, after, name);
}

}  // namespace baker
