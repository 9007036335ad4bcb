// A sequence of colours or distances is stored as a list of values, and perhaps a byte for each
// place, its pick. A pick names one of the list's first values, the table, or else takes the next
// of the rest. Without picks, the list is the sequence.
#include "codec/sequences.hpp"

#include "codec/planes.hpp"

namespace atlasbin::detail {
namespace {

constexpr size_t picks_together = 8;

/// For a list that is all table. Picks count from 1, and `table[-1]` exists.
void pick_from_table(const uint32_t* table, Stream picks, uint32_t* values) {
  const uint32_t* by_pick = table - 1;
  for (size_t at = 0; at < picks.size(); at += picks_together) {
    const uint8_t* pick = &picks[at];
    repeat<picks_together>([&](size_t i) { values[at + i] = by_pick[pick[i]]; });
  }
}

/// For a list that goes on after its table. Returns how many of its values were used.
size_t pick_from_list(const uint32_t* list, size_t table_size, Stream picks, uint32_t* values) {
  auto next = static_cast<ptrdiff_t>(table_size + 1);
  const uint32_t* by_pick = list - 1;
  size_t at = 0;
  for (; at < picks.size(); at += picks_together) {
    const uint8_t* pick = &picks[at];
    repeat<picks_together>([&](size_t i) {
      // Arithmetic, since a branch could not be predicted. `unlisted` is -1 or 0.
      const ptrdiff_t place = pick[i];
      const ptrdiff_t unlisted = opaque((place - 1) >> 31);
      values[at + i] = by_pick[place + (next & unlisted)];
      next = opaque(next - unlisted);
    });
  }
  // The loop ran on into the zeros that follow the picks, and each of those counted a value.
  return static_cast<size_t>(next - 1) - (at - picks.size());
}

/// `read_list` is given the list to fill, and memory for its planes.
template <class ReadList>
const uint32_t* read_sequence(const format::SequenceHeader& header, StreamReader& streams,
                              Scratch& scratch, ReadList read_list) {
  const auto values = scratch.take<uint32_t>(header.count);
  Scratch temporary = scratch;
  if (header.table_size == 0) {
    read_list(values, temporary);
    return values.data();
  }
  // Picks go unchecked, so the list has room for whatever they can reach.
  uint32_t* list = temporary.take<uint32_t>(format::max_table_size + header.count).data();
  read_list({list, header.list_size}, temporary);
  list[-1] = 0;
  for (size_t i = header.list_size; i < format::max_table_size; ++i) list[i] = 0;

  const Stream picks = streams.next(header.count, temporary);
  if (header.list_size == header.table_size) {
    pick_from_table(list, picks, values.data());
    return values.data();
  }
  const size_t used = pick_from_list(list, header.table_size, picks, values.data());
  return used == header.list_size ? values.data() : nullptr;
}

}  // namespace

bool is_possible(const format::SequenceHeader& header, size_t most) {
  if (header.count > most) return false;
  if (header.table_size == 0) return header.list_size == header.count;
  return header.table_size <= format::max_table_size && header.table_size <= header.list_size &&
         header.list_size <= header.count;
}

size_t scratch_needed(const format::SequenceHeader& header) {
  // The values, the list, and its four planes. Widths are a sixteenth of a stream.
  return (3 * size_t{header.count} + format::max_table_size) * sizeof(uint32_t) + header.count / 16;
}

const Pixel* read_colours(const format::SequenceHeader& header, bool alpha_steps,
                          StreamReader& streams, Scratch& scratch) {
  return read_sequence(header, streams, scratch, [&](std::span<Pixel> list, Scratch memory) {
    // Braced lists are evaluated from left to right.
    const auto plane = [&] { return streams.next(list.size(), memory).data(); };
    merge_colours({plane(), plane(), plane(), plane()}, alpha_steps, list, streams.vector_size());
  });
}

const uint32_t* read_distances(const format::SequenceHeader& header, StreamReader& streams,
                               Scratch& scratch) {
  return read_sequence(header, streams, scratch, [&](std::span<uint32_t> list, Scratch memory) {
    const auto plane = [&] { return streams.next(list.size(), memory).data(); };
    merge_distances({plane(), plane(), plane()}, list, streams.vector_size());
  });
}

}  // namespace atlasbin::detail
