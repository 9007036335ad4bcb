#include "image/exif.hpp"

#include <array>

namespace baker {

Image ExifTurn::applied_to(Image stored) const {
  if (!mirrors_x && !mirrors_y && !transposes) return stored;
  Image upright(applied_to(stored.size()));
  // A strip is narrow enough that the rows which it is transposed into stay in the cache.
  constexpr int32_t strip = 64;
  for (int32_t left = 0; left < stored.width(); left += strip) {
    for (int32_t y = 0; y < stored.height(); ++y) {
      const int32_t down = mirrors_y ? stored.height() - 1 - y : y;
      for (int32_t x = left; x < std::min(left + strip, stored.width()); ++x) {
        const int32_t across = mirrors_x ? stored.width() - 1 - x : x;
        (transposes ? upright.at(down, across) : upright.at(across, down)) = stored.at(x, y);
      }
    }
  }
  return upright;
}

ExifTurn read_exif_turn(std::string_view tiff) {
  const bool is_big_endian = tiff.starts_with("MM");
  // Zero past the end.
  const auto number = [&](uint64_t at, size_t bytes) {
    uint64_t value = 0;
    for (size_t i = 0; i < bytes && at + bytes <= tiff.size(); ++i) {
      value = value << 8 | static_cast<uint8_t>(tiff[at + (is_big_endian ? i : bytes - 1 - i)]);
    }
    return value;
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
