#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/geometry.hpp"

namespace baker {

inline constexpr size_t png_signature_size = 8;

struct PngChunk {
  std::string_view type, data;
  uint32_t checksum = 0;

  /// With its length, type and checksum.
  size_t size() const { return data.size() + 12; }
  bool is_critical() const { return (type[0] & 0x20) == 0; }
  /// Whether the checksum is right, supposing that the type is `name`.
  bool is_intact_as(std::string_view name) const;
  /// A big-endian field of the data. Throws an Error if that is too short.
  uint32_t number(size_t at, size_t bytes) const;
};

/// A signature and an IHDR chunk, whose last five bytes are `rest_of_header`.
std::string start_png(Size size, std::string_view rest_of_header);
void append_png_chunk(std::string& png, std::string_view type, std::string_view data);

/// The chunk that `rest` starts with. Throws an Error if it is cut short.
PngChunk first_png_chunk(std::string_view rest);

/// The count in the acTL chunk, or 1. Throws an Error if `start` ends before that or the pixels.
uint32_t png_frame_count(std::string_view start);

/// The parts of a PNG that affect its pixels.
struct PngChunks {
  /// A PNG of the critical chunks alone, so that a quirk in some program's metadata cannot stop a
  /// bake.
  std::span<const uint8_t> critical;
  std::vector<uint8_t> transparency;  ///< The data of tRNS.
  std::vector<std::string> warnings;
  bool is_animated = false;
};

/// Checks every chunk, and moves the critical ones together within `file`. An image that
/// `has_alpha` in its pixels has no use for tRNS.
PngChunks sift_png_chunks(std::span<uint8_t> file, bool has_alpha);

[[noreturn]] void refuse_damaged_png(std::string_view cause);

}  // namespace baker
