#include "image/exif.hpp"

#include <array>

#include "image/turn.hpp"
#include "model/byte_order.hpp"

namespace baker {

Image ExifTurn::applied_to(Image stored) const {
  if (mirrors_x) mirror_x(stored);
  if (mirrors_y) mirror_y(stored);
  if (transposes) return transposed(stored);
  return stored;
}

ExifTurn read_exif_turn(std::string_view tiff) {
  const bool is_big_endian = tiff.starts_with("MM");
  // Zero past the end.
  const auto number = [&](uint64_t at, size_t bytes) -> uint64_t {
    if (at + bytes > tiff.size()) return 0;
    const std::string_view field = tiff.substr(at, bytes);
    return is_big_endian ? read_big_endian(field) : read_little_endian(field);
  };
  constexpr uint64_t orientation_tag = 0x112;
  constexpr uint64_t entry_size = 12;
  constexpr auto by_orientation = std::to_array<ExifTurn>({
      {},
      {},
      {.mirrors_x = true},
      {.mirrors_x = true, .mirrors_y = true},
      {.mirrors_y = true},
      {.transposes = true},
      {.mirrors_y = true, .transposes = true},
      {.mirrors_x = true, .mirrors_y = true, .transposes = true},
      {.mirrors_x = true, .transposes = true},
  });
  const uint64_t directory = number(4, 4);
  for (uint64_t i = 0; i < number(directory, 2); ++i) {
    const uint64_t entry = directory + 2 + i * entry_size;
    const uint64_t value = number(entry + 8, 2);
    if (number(entry, 2) == orientation_tag && value < by_orientation.size()) {
      return by_orientation[value];
    }
  }
  return {};
}

}  // namespace baker
