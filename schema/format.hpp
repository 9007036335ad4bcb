// The byte-level rules that the writer and the reader share. README.md explains each of them.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace atlasbin::format {

static_assert(std::endian::native == std::endian::little, "atlasbin is little-endian only");

inline constexpr uint32_t version = 3;

inline constexpr uint32_t max_side = 32768;
inline constexpr uint32_t max_page_pixels = 1U << 28;
inline constexpr uint32_t max_block_pixels = 1U << 18;            ///< Of an RGBA8 band.
inline constexpr uint32_t max_band_bytes = 4 * max_block_pixels;  ///< Once decoded.
inline constexpr uint32_t max_levels = 16;
inline constexpr uint32_t max_font_bytes = 1U << 28;
inline constexpr uint32_t max_index_bytes = (1U << 31) - 64;

inline constexpr size_t index_alignment = 8;
/// The payload, and each uncompressed page and font in it, starts at a multiple of this.
inline constexpr size_t payload_alignment = 64;

/// The start of the file. The first two fields are those of every FlatBuffer.
struct FileHeader {
  uint32_t root_offset;
  uint32_t identifier;
  uint64_t index_checksum;
  uint32_t version;
  uint32_t index_size;  ///< Includes this header. The payload starts here.
  uint64_t file_size;
};
static_assert(sizeof(FileHeader) == 32);

inline uint64_t checksum(std::span<const std::byte> bytes) {
  return XXH3_64bits(bytes.data(), bytes.size());
}

/// Covers every byte of `index` except the checksum field itself.
inline uint64_t index_checksum(std::span<const std::byte> index) {
  uint64_t before_checksum = 0;
  std::memcpy(&before_checksum, index.data(), sizeof before_checksum);
  return before_checksum ^ checksum(index.subspan(offsetof(FileHeader, version)));
}

inline constexpr uint64_t golden = 0x9E3779B97F4A7C15;

/// A page's digest starts at 0, and takes in each value that tells its content from another's.
constexpr uint64_t digest_with(uint64_t digest, uint64_t value) {
  return std::rotl((digest ^ value) * golden, 31);
}

inline uint64_t name_hash(std::string_view name) { return XXH3_64bits(name.data(), name.size()); }

/// The key of a name that several atlases hold, within one of them.
inline uint64_t shared_name_hash(uint64_t hash_of_name, std::string_view atlas) {
  return hash_of_name ^ std::rotl(name_hash(atlas), 1);
}

/// The name table is a perfect hash: each bucket of names has a pilot that gives them all slots of
/// their own.
namespace name_table {
inline constexpr uint32_t empty = 0xFFFFFFFF;
inline constexpr uint32_t shared_bit = 1U << 31;

/// A number below `count` that rises with the hash.
constexpr size_t scaled(uint64_t hash, size_t count) {
  return static_cast<size_t>((hash >> 32) * count >> 32);
}

constexpr size_t slot_of(uint64_t hash, uint16_t pilot, size_t slot_count) {
  return scaled((hash ^ pilot * golden) * golden, slot_count);
}
}  // namespace name_table

/// In place of a Playback's `next` or `first_timing`.
inline constexpr uint32_t none = 0xFFFFFFFF;

/// The parts of an entry of Index.frames.
namespace frame {
inline constexpr uint32_t horizontal_flip = 1U << 31;
inline constexpr uint32_t vertical_flip = 1U << 30;
inline constexpr uint32_t sprite_mask = vertical_flip - 1;
}  // namespace frame

/// Its glyph stands for each character that a face lacks.
inline constexpr char32_t replacement_character = 0xFFFD;

/// Controls, the soft hyphen, joiners, marks of direction and variation selectors. They need no
/// glyph, and nothing stands in for them.
constexpr bool is_invisible(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || code == 0xAD ||
         (code >= 0x200B && code <= 0x200F) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2060 && code <= 0x206F) || (code >= 0xFE00 && code <= 0xFE0F) ||
         code == 0xFEFF || (code >= 0xE0000 && code <= 0xE01EF);
}

/// A sequence of u32 values is a list, and perhaps a byte for each value that picks it from there.
struct SequenceHeader {
  uint32_t count;       ///< Of the sequence.
  uint32_t list_size;   ///< The table, then the values that are not in it.
  uint32_t table_size;  ///< 0 when there are no picks, and the list is the sequence.
};
/// A pick is a place in the table, counted from 1, or 0 for the next value that is not in it.
inline constexpr size_t max_table_size = 255;

/// The start of a block whose transform is `strokes`. Its streams follow.
struct StrokesHeader {
  uint32_t background;   ///< The pixel that a distance of 0 repeats.
  uint32_t alpha_steps;  ///< 1 if the alpha plane holds differences, and 0 if it holds values.
  SequenceHeader colours;
  SequenceHeader distances;  ///< One for each stroke.
};
static_assert(sizeof(StrokesHeader) == 32);

/// The first byte of a stream that is not empty. `packed` and `sums` hold another stream, whose
/// coding must come before their own.
enum class Coding : uint8_t { raw, constant, huffman, zstd, packed, sums };

/// A packed stream has a width for each group of this many bytes.
inline constexpr size_t packed_group = 8;

/// Turns a group's values into bytes that each hold one bit of them all, and back: bit `k` of byte
/// `j` changes places with bit `7 - j` of byte `7 - k`.
constexpr uint64_t mirror_group(uint64_t bits) {
  const auto swap = [&](uint64_t mask, int distance) {
    const uint64_t differing = (bits ^ bits >> distance) & mask;
    bits ^= differing ^ differing << distance;
  };
  swap(0x0055005500550055, 9);
  swap(0x0000333300003333, 18);
  swap(0x000000000F0F0F0F, 36);
  return bits;
}

namespace huffman {
inline constexpr size_t longest_code = 11;
/// Bytes take turns among this many strings of bits, which a processor decodes side by side.
inline constexpr size_t lanes = 10;
}  // namespace huffman

}  // namespace atlasbin::format
