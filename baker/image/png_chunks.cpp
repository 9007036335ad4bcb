#include "image/png_chunks.hpp"

#include <libdeflate.h>

#include <algorithm>
#include <boost/endian/conversion.hpp>
#include <cstring>
#include <utility>

#include "model/diagnostics.hpp"

namespace baker {
namespace {

using boost::endian::load_big_u32;

constexpr size_t signature_size = 8;
constexpr size_t framing = 12;  // The length, the type and the checksum.

struct Chunk {
  std::string_view type;
  std::span<const uint8_t> data;
  uint32_t checksum;

  bool is_critical() const { return (type[0] & 0x20) == 0; }
  bool is_intact_as(std::string_view name) const {
    const uint32_t of_name = libdeflate_crc32(0, name.data(), name.size());
    return libdeflate_crc32(of_name, data.data(), data.size()) == checksum;
  }
};

Chunk first_chunk(std::span<const uint8_t> rest) {
  if (rest.size() < framing || load_big_u32(rest.data()) > rest.size() - framing) {
    refuse_damaged_png("it is truncated");
  }
  const size_t length = load_big_u32(rest.data());
  return {{reinterpret_cast<const char*>(&rest[4]), 4},
          rest.subspan(8, length),
          load_big_u32(&rest[8 + length])};
}

/// Whether a chunk whose checksum fails is sure to have had no bearing on the pixels.
bool is_harmless_loss(const Chunk& chunk, bool has_alpha) {
  const auto is_letter = [](char byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; };
  if (chunk.is_critical() || !std::ranges::all_of(chunk.type, is_letter)) return false;
  // The damage may be in the type itself.
  return has_alpha || (chunk.type != "tRNS" && !chunk.is_intact_as("tRNS"));
}

}  // namespace

PngChunks sift_png_chunks(std::span<uint8_t> file, bool has_alpha) {
  PngChunks chunks;
  bool warned_of_damage = false;
  bool is_animated = false;
  size_t kept = signature_size;
  for (size_t at = signature_size; chunks.critical.empty();) {
    const Chunk chunk = first_chunk(file.subspan(at));
    const size_t size = chunk.data.size() + framing;
    if (!chunk.is_intact_as(chunk.type)) {
      if (!is_harmless_loss(chunk, has_alpha)) refuse_damaged_png("a checksum does not match");
      if (!std::exchange(warned_of_damage, true)) {
        chunks.warnings.push_back(fmt::format(
            "the PNG's {} chunk is damaged, though its pixels are whole; export it again",
            chunk.type));
      }
    } else if (chunk.is_critical()) {
      if (chunk.type == "IEND") chunks.critical = file.first(kept + size);
      if (kept != at) std::memmove(&file[kept], &file[at], size);
      kept += size;
    } else if (chunk.type == "tRNS" && !has_alpha) {
      chunks.transparency.assign(chunk.data.begin(), chunk.data.end());
    } else if (chunk.type == "fdAT") {
      is_animated = true;
    }
    at += size;
  }
  if (is_animated) {
    chunks.warnings.emplace_back(
        "the PNG is animated, and only its first image is baked; export the frames as a sheet");
  }
  return chunks;
}

void refuse_damaged_png(std::string_view cause) {
  throw Error("the PNG is damaged: {}; restore it or export it again", cause);
}

}  // namespace baker
