#pragma once

#include <cstddef>
#include <string_view>

namespace baker {

struct Inflation {
  enum class Outcome { whole, needs_more_room, damaged };
  Outcome outcome = Outcome::damaged;
  size_t size = 0;  ///< The bytes written, or 0 unless the outcome is `whole`.
};

/// Unpacks a zlib stream, as PNG and Aseprite files hold, into at most `room` bytes at `out`, and
/// tests its checksum. Any thread may call it.
Inflation inflate_zlib(std::string_view stream, void* out, size_t room);

}  // namespace baker
