// Huffman codes of at most 11 bits, each decoded by one look-up in a table. The bytes take turns
// among several strings of bits, the lanes, so that a processor works on them side by side. Ten
// keep it busy, where the four of zstd leave it waiting.
#include "codec/huffman.hpp"

#include <algorithm>
#include <array>

#include "format.hpp"

namespace atlasbin::detail {
namespace {

using format::huffman::lanes;
using format::huffman::longest_code;

/// For each value of the next bits: the length of the code that they start with, plus 256 times
/// its byte. The spare entries take what filling overshoots.
using CodeTable = std::array<uint16_t, (1U << longest_code) + 16>;

/// The number of each lane's next bit, counted from the start of the first lane.
using LanePositions = std::array<ptrdiff_t, lanes>;

/// Each of `length_pairs` holds the code lengths of two bytes. False unless the code is complete,
/// so that any bits start with one of its codes.
bool fill_code_table(Stream length_pairs, CodeTable& table) {
  std::array<std::array<uint8_t, 256>, 16> bytes_of_length;
  std::array<uint16_t, 16> counts{};
  for (size_t i = 0; i < length_pairs.size(); ++i) {
    const size_t even = length_pairs[i] & 15;
    const size_t odd = length_pairs[i] >> 4;
    bytes_of_length[even][counts[even]++] = static_cast<uint8_t>(2 * i);
    bytes_of_length[odd][counts[odd]++] = static_cast<uint8_t>(2 * i + 1);
  }
  size_t total = 0;
  for (size_t length = 1; length < counts.size(); ++length) {
    if (length > longest_code && counts[length] != 0) return false;
    total += size_t{counts[length]} << longest_code >> length;
  }
  if (total != 1U << longest_code) return false;

  uint16_t* entry = table.data();
  for (size_t length = 1; length <= longest_code; ++length) {
    const size_t share = size_t{1} << (longest_code - length);
    for (const uint8_t byte : std::span(bytes_of_length[length]).first(counts[length])) {
      const uint64_t four = (length | size_t{byte} << 8) * uint64_t{0x0001000100010001};
      const std::array sixteen{four, four, four, four};
      for (size_t done = 0; done < share; done += 16) {
        std::memcpy(entry + done, &sixteen, sizeof sixteen);
      }
      entry += share;
    }
  }
  return true;
}

/// Works from the end of both the bits and `out`. An entry then shifts its lane by its low byte
/// and is stored whole, since the next one overwrites that byte.
bool decode_lanes(const CodeTable& table, const uint8_t* first_lane, LanePositions& positions,
                  std::span<uint8_t> out) {
  constexpr size_t turns = 56 / longest_code;
  // A shift by a variable leaves its operand alone on x86, which spares a copy for each byte.
  const size_t shift = opaque(64 - longest_code);
  uint8_t* to = out.data() + out.size();
  while (to > out.data()) {
    std::array<uint64_t, lanes> bits;
    repeat<lanes>([&](size_t lane) {
      uint64_t word = 0;
      std::memcpy(&word, first_lane + (positions[lane] >> 3) - 7, sizeof word);
      bits[lane] = word << (~positions[lane] & 7) | 1;  // The 1 will tell how many were used.
    });
    repeat<turns * lanes>([&](size_t i) {
      const uint16_t entry = table[bits[i % lanes] >> shift];
      std::memcpy(to - i - sizeof entry, &entry, sizeof entry);
      bits[i % lanes] <<= entry & 63;
    });
    to -= turns * lanes;
    ptrdiff_t signs = 0;
    repeat<lanes>([&](size_t lane) { signs |= positions[lane] -= std::countr_zero(bits[lane]); });
    if (signs < 0) break;
  }
  return to <= out.data();
}

}  // namespace

std::optional<size_t> decode_huffman(Stream stored, std::span<uint8_t> out, size_t vector_size) {
  std::array<uint16_t, lanes> lane_sizes;
  if (stored.empty()) return std::nullopt;
  const size_t pair_count = stored[0];
  const size_t header_size = 1 + pair_count + sizeof lane_sizes;
  CodeTable table;
  if (pair_count > 128 || stored.size() < header_size ||
      !fill_code_table(stored.subspan(1, pair_count), table)) {
    return std::nullopt;
  }
  std::memcpy(&lane_sizes, &stored[1 + pair_count], sizeof lane_sizes);
  LanePositions positions;
  size_t size = 0;
  for (size_t lane = 0; lane < lanes; ++lane) {
    size += lane_sizes[lane];
    positions[lane] = static_cast<ptrdiff_t>(8 * size) - 1;
  }
  if (size > stored.size() - header_size) return std::nullopt;
  const bool filled = with_vectors<32>(vector_size, [&](auto /*vector*/) {
    return decode_lanes(table, stored.data() + header_size, positions, out);
  });
  return filled ? std::optional(header_size + size) : std::nullopt;
}

}  // namespace atlasbin::detail
