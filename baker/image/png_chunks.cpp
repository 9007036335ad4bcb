#include "image/png_chunks.hpp"

#include <libdeflate.h>

#include <algorithm>
#include <array>
#include <boost/endian/conversion.hpp>
#include <cstring>
#include <utility>

#include "model/byte_order.hpp"
#include "model/diagnostics.hpp"

namespace baker {
namespace {

uint32_t png_number(std::string_view bytes, size_t at, size_t count) {
  if (at + count > bytes.size()) refuse_damaged_png("it is truncated");
  return read_big_endian(bytes.substr(at, count));
}

std::string png_word(uint32_t value) {
  std::array<uint8_t, 4> bytes{};
  boost::endian::store_big_u32(bytes.data(), value);
  return {bytes.begin(), bytes.end()};
}

uint32_t checksum_of_chunk(std::string_view type, std::string_view data) {
  const uint32_t of_type = libdeflate_crc32(0, type.data(), type.size());
  return libdeflate_crc32(of_type, data.data(), data.size());
}

/// Whether a chunk whose checksum fails is sure to have had no bearing on the pixels.
bool is_harmless_loss(const PngChunk& chunk, bool has_alpha) {
  const auto is_letter = [](char byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; };
  if (chunk.is_critical() || !std::ranges::all_of(chunk.type, is_letter)) return false;
  // The damage may be in the type itself.
  return has_alpha || (chunk.type != "tRNS" && !chunk.is_intact_as("tRNS"));
}

}  // namespace

bool PngChunk::is_intact_as(std::string_view name) const {
  return checksum_of_chunk(name, data) == checksum;
}

std::string start_png(Size size, std::string_view rest_of_header) {
  std::string png = "\x89PNG\r\n\x1A\n";
  append_png_chunk(png, "IHDR",
                   png_word(static_cast<uint32_t>(size.width)) +
                       png_word(static_cast<uint32_t>(size.height)).append(rest_of_header));
  return png;
}

void append_png_chunk(std::string& png, std::string_view type, std::string_view data) {
  png += png_word(static_cast<uint32_t>(data.size()));
  png.append(type).append(data).append(png_word(checksum_of_chunk(type, data)));
}

uint32_t PngChunk::number(size_t at, size_t bytes) const { return png_number(data, at, bytes); }

PngChunk first_png_chunk(std::string_view rest) {
  const size_t length = png_number(rest, 0, 4);
  const uint32_t checksum = png_number(rest, 8 + length, 4);
  return {rest.substr(4, 4), rest.substr(8, length), checksum};
}

uint32_t png_frame_count(std::string_view start) {
  for (start.remove_prefix(png_signature_size); start.size() < 8 || start.substr(4, 4) != "IDAT";) {
    const PngChunk chunk = first_png_chunk(start);
    if (chunk.type == "acTL" && chunk.data.size() == 8 && chunk.is_intact_as("acTL")) {
      return std::max(chunk.number(0, 4), 1U);
    }
    start.remove_prefix(chunk.size());
  }
  return 1;
}

PngChunks sift_png_chunks(std::span<uint8_t> file, bool has_alpha) {
  PngChunks chunks;
  bool warned_of_damage = false;
  size_t kept = png_signature_size;
  for (size_t at = png_signature_size; chunks.critical.empty();) {
    const PngChunk chunk =
        first_png_chunk({reinterpret_cast<const char*>(file.data()) + at, file.size() - at});
    const size_t size = chunk.size();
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
      chunks.is_animated = true;
    }
    at += size;
  }
  return chunks;
}

void refuse_damaged_png(std::string_view cause) {
  throw Error("the PNG is damaged: {}; restore it or export it again", cause);
}

}  // namespace baker
