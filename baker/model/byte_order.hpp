// The unsigned numbers of binary files. Each function takes the 0 to 4 bytes of one number.
#pragma once

#include <cstdint>
#include <string_view>

namespace baker {

inline uint32_t read_big_endian(std::string_view bytes) {
  uint32_t value = 0;
  for (const char byte : bytes) value = value << 8 | static_cast<uint8_t>(byte);
  return value;
}

inline uint32_t read_little_endian(std::string_view bytes) {
  uint32_t value = 0;
  for (size_t i = 0; i < bytes.size(); ++i) {
    value |= uint32_t{static_cast<uint8_t>(bytes[i])} << 8 * i;
  }
  return value;
}

}  // namespace baker
