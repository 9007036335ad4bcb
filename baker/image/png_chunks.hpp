#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace baker {

/// The parts of a PNG that affect its pixels.
struct PngChunks {
  /// A PNG of the critical chunks alone, so that a quirk in some program's metadata cannot stop a
  /// bake.
  std::span<const uint8_t> critical;
  std::vector<uint8_t> transparency;  ///< The data of tRNS.
  std::vector<std::string> warnings;
};

/// Checks every chunk, and moves the critical ones together within `file`. An image that
/// `has_alpha` in its pixels has no use for tRNS.
PngChunks sift_png_chunks(std::span<uint8_t> file, bool has_alpha);

[[noreturn]] void refuse_damaged_png(std::string_view cause);

}  // namespace baker
