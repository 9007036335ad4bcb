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

inline constexpr uint32_t version = 2;

inline constexpr uint32_t max_side = 32768;
inline constexpr uint32_t max_page_pixels = 1U << 28;
inline constexpr uint32_t max_block_pixels = 1U << 18;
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
  constexpr uint64_t golden = 0x9E3779B97F4A7C15;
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

/// The start of a compressed block of pixels. Its zstd frames follow.
struct BlockHeader {
  uint32_t background;    ///< The RGBA pixel that runs leave out.
  uint32_t run_count;     ///< 0 when every pixel is a foreground pixel.
  uint32_t pixel_count;   ///< Foreground pixels.
  uint32_t colour_count;  ///< Palette entries, or the pixels that are not repeats.
  uint32_t repeat_count;
};
static_assert(sizeof(BlockHeader) == 20);

/// Runs are short so that a reader copies each one with a fixed-size move and no branch.
inline constexpr size_t max_run_foreground = 16;
inline constexpr size_t max_palette_colours = 256;

}  // namespace atlasbin::format
