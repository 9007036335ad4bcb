#pragma once

#include <ostream>

namespace baker {

/// Standard output or error. It takes UTF-8, and a file or pipe gets exactly the bytes written.
struct StandardStream {
  std::ostream& text;
  /// It is a terminal, and understands the escape codes for colour.
  bool is_terminal = false;
};

StandardStream standard_output();
StandardStream standard_error();

}  // namespace baker
