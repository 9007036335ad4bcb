#pragma once

#include <string_view>

#include "model/byte_order.hpp"
#include "model/diagnostics.hpp"

namespace baker::aseprite {

[[noreturn]] inline void fail_as_damaged(size_t offset, std::string_view cause) {
  throw Error("the Aseprite file is damaged at byte {}: {}; restore it, or save it again", offset,
              cause);
}

/// Reads the little-endian fields of one part of a file, and throws an Error at the part's end.
class ByteReader {
 public:
  /// `what` names the part in messages.
  ByteReader(std::string_view bytes, const char* what, size_t start = 0)
      : rest_(bytes), what_(what), start_(start), offset_(start) {}

  /// Both count from the start of the file.
  size_t start() const { return start_; }
  size_t offset() const { return offset_; }
  size_t left() const { return rest_.size(); }

  template <class... Args>
  [[noreturn]] void fail(fmt::format_string<Args...> cause, Args&&... args) const {
    fail_as_damaged(start_, fmt::format(cause, std::forward<Args>(args)...));
  }

  std::string_view take(size_t count) {
    if (count > rest_.size()) {
      fail_as_damaged(offset_ + rest_.size(), fmt::format("{} ends too soon", what_));
    }
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    offset_ += count;
    return taken;
  }

  std::string_view take_rest() { return take(rest_.size()); }
  void skip(size_t count) { take(count); }

  uint8_t u8() { return static_cast<uint8_t>(number(1)); }
  uint16_t u16() { return static_cast<uint16_t>(number(2)); }
  int16_t i16() { return static_cast<int16_t>(number(2)); }
  uint32_t u32() { return number(4); }
  int32_t i32() { return static_cast<int32_t>(number(4)); }
  std::string_view text() { return take(u16()); }

  /// A frame or a chunk, which starts with its own size. The result stands after that size.
  ByteReader part(const char* what) {
    const size_t start = offset_;
    const uint32_t size = ByteReader(*this).u32();
    if (size > rest_.size()) {
      fail_as_damaged(
          start, fmt::format("{} claims {} bytes, where {} are left", what, size, rest_.size()));
    }
    ByteReader inner(take(size), what, start);
    inner.skip(4);
    return inner;
  }

 private:
  uint32_t number(size_t count) { return read_little_endian(take(count)); }

  std::string_view rest_;
  const char* what_;
  size_t start_, offset_;
};

}  // namespace baker::aseprite
