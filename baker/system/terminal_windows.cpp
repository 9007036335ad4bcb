#include <boost/nowide/convert.hpp>
#include <sstream>

#include "system/terminal.hpp"
#include "system/windows.hpp"

namespace baker {
namespace {

/// A console takes UTF-16 whatever its code page. std::cout would also turn "\n" into "\r\n".
class HandleBuffer : public std::stringbuf {
 public:
  explicit HandleBuffer(DWORD which)
      : handle_(GetStdHandle(which)), is_console_(GetConsoleMode(handle_, &former_mode_) != 0) {
    // The stream then flushes after each whole text, and so never within a character.
    stream_ << std::unitbuf;
    is_terminal_ = is_console_ &&
                   SetConsoleMode(handle_, former_mode_ | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
  }
  ~HandleBuffer() override {
    if (is_console_) SetConsoleMode(handle_, former_mode_);
  }

  StandardStream stream() { return {stream_, is_terminal_}; }

 private:
  int sync() override {
    const std::string text = str();
    str({});
    const bool written = is_console_ ? write_all(WriteConsoleW, boost::nowide::widen(text))
                                     : write_all(WriteFile, text);
    return written ? 0 : -1;
  }

  bool write_all(auto write, const auto& text) const {
    DWORD count = 0;
    for (size_t done = 0; done < text.size(); done += count) {
      const auto rest = static_cast<DWORD>(text.size() - done);
      if (write(handle_, text.data() + done, rest, &count, nullptr) == 0) return false;
    }
    return true;
  }

  HANDLE handle_;
  DWORD former_mode_ = 0;
  bool is_console_;
  bool is_terminal_ = false;
  std::ostream stream_{this};
};

}  // namespace

StandardStream standard_output() {
  static HandleBuffer buffer(STD_OUTPUT_HANDLE);
  return buffer.stream();
}

StandardStream standard_error() {
  static HandleBuffer buffer(STD_ERROR_HANDLE);
  return buffer.stream();
}

}  // namespace baker
