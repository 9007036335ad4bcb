#include "syntax/font_file.hpp"

#include "model/byte_order.hpp"
#include "model/diagnostics.hpp"

namespace baker {
namespace {

[[noreturn]] void fail_truncated() { throw Error("the font is truncated or damaged; restore it"); }

uint64_t word_at(std::string_view bytes, uint64_t offset) {
  if (offset + 4 > bytes.size()) fail_truncated();
  return read_big_endian(bytes.substr(offset, 4));
}

/// A font starts with a directory of 16-byte records, each ending in its table's offset and length.
void check_tables(std::string_view bytes, uint64_t start) {
  const uint64_t count = word_at(bytes, start + 4) >> 16;
  if (count == 0) fail_truncated();
  for (uint64_t record = start + 12; record < start + 12 + 16 * count; record += 16) {
    if (word_at(bytes, record + 8) + word_at(bytes, record + 12) > bytes.size()) fail_truncated();
  }
}

}  // namespace

std::string_view font_format_of(std::string_view first_bytes) {
  using namespace std::string_view_literals;
  const std::string_view tag = first_bytes.substr(0, 4);
  if (tag == "\0\1\0\0"sv || first_bytes.starts_with("true\0"sv)) return "ttf";
  return tag == "OTTO" ? "otf" : tag == "ttcf" ? "ttc" : "";
}

void check_font(std::string_view bytes) {
  const std::string_view format = font_format_of(bytes);
  if (format.empty()) throw Error("the file is not a TrueType or OpenType font; convert it to one");
  if (format != "ttc") return check_tables(bytes, 0);
  const uint64_t fonts = word_at(bytes, 8);
  if (fonts == 0 || fonts > 4096) fail_truncated();
  for (uint64_t font = 0; font < fonts; ++font) check_tables(bytes, word_at(bytes, 12 + 4 * font));
}

}  // namespace baker
