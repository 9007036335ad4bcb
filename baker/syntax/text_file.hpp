#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "model/diagnostics.hpp"

namespace baker {

/// UTF-8 without a BOM, in which every line ends with \n.
struct TextFile {
  std::filesystem::path path;
  std::string text;
};

/// Converts bytes that start with a UTF-16 byte order mark. Any others are returned as they are.
std::string utf16_as_utf8(std::string bytes);

/// The line on which a merge left the start of a conflict, or 0.
uint32_t first_conflict_line(std::string_view text);

/// For text that may well be valid, but is past a limit on depth.
class NestedTooDeep : public LocatedError {
 public:
  using LocatedError::LocatedError;
};

/// Throws a LocatedError for bytes that are not UTF-8, hold only spaces, or have a merge conflict.
TextFile decode_text(const std::filesystem::path& path, std::string bytes);

/// Steps through the lines that are not blank.
class Lines {
 public:
  explicit Lines(std::string_view text) : rest_(text) {}

  /// Without the spaces around it. Empty at the end of the text.
  std::string_view next();
  uint32_t number() const { return number_; }

 private:
  std::string_view rest_;
  uint32_t number_ = 0;
};

/// Tells which line a position in a text lies on.
class LineFinder {
 public:
  explicit LineFinder(std::string_view text);
  uint32_t line_at(const char* position) const;

 private:
  const char* start_;
  std::vector<uint32_t> line_ends_;
};

}  // namespace baker
