// Binary searches for what a game asks on every frame. Unlike the standard library's, they compile
// without a branch on the answer, which nothing could predict.
#pragma once

#include <cstdint>
#include <span>

namespace atlasbin::detail {

/// The last record for which `holds` is true, or the first record if there is none. All for which
/// it is true must come before the rest, and `records` must not be empty.
template <class Record, class Holds>
const Record* last_where(std::span<const Record> records, Holds holds) {
  const Record* last = records.data();
  for (size_t count = records.size(); count > 1; count -= count / 2) {
    last += holds(last[count / 2]) ? count / 2 : 0;
  }
  return last;
}

/// How many records come before the first for which `is_before` is false.
template <class Record, class IsBefore>
size_t count_before(std::span<const Record> records, IsBefore is_before) {
  if (records.empty()) return 0;
  const Record* last = last_where(records, is_before);
  return static_cast<size_t>(last - records.data()) + (is_before(*last) ? 1 : 0);
}

/// The records whose key is `wanted`. `records` should be ordered by key, but any order is safe.
template <class Record, class KeyOf>
std::span<const Record> records_with(std::span<const Record> records, uint32_t wanted,
                                     KeyOf key_of) {
  const size_t first =
      count_before(records, [&](const Record& one) { return key_of(one) < wanted; });
  const size_t end =
      count_before(records, [&](const Record& one) { return key_of(one) <= wanted; });
  return records.subspan(first, end > first ? end - first : 0);
}

/// The same where keys are unique. Null if there is none.
template <class Record, class KeyOf>
const Record* record_with(std::span<const Record> records, uint32_t wanted, KeyOf key_of) {
  if (records.empty()) return nullptr;
  const Record* last =
      last_where(records, [&](const Record& one) { return key_of(one) <= wanted; });
  return key_of(*last) == wanted ? last : nullptr;
}

}  // namespace atlasbin::detail
