#include "syntax/text_file.hpp"

#include <algorithm>
#include <boost/nowide/utf/convert.hpp>

#include "model/byte_order.hpp"
#include "model/diagnostics.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

void unify_line_ends(std::string& text) {
  if (text.find('\r') == std::string::npos) return;
  size_t kept = 0;
  bool after_return = false;
  for (const char c : text) {
    if (c != '\n' || !after_return) text[kept++] = c == '\r' ? '\n' : c;
    after_return = c == '\r';
  }
  text.resize(kept);
}

}  // namespace

std::string utf16_as_utf8(std::string bytes) {
  const bool is_big_endian = bytes.starts_with("\xFE\xFF");
  if (!is_big_endian && !bytes.starts_with("\xFF\xFE")) return bytes;
  std::u16string units(bytes.size() / 2, u'\0');
  for (size_t i = 0; i < units.size(); ++i) {
    const std::string_view unit(&bytes[2 * i], 2);
    units[i] =
        static_cast<char16_t>(is_big_endian ? read_big_endian(unit) : read_little_endian(unit));
  }
  return boost::nowide::utf::convert_string<char>(units.data(), units.data() + units.size());
}

uint32_t first_conflict_line(std::string_view text) {
  if (text.starts_with("<<<<<<<")) return 1;
  const size_t at = text.find("\n<<<<<<<");
  if (at == std::string_view::npos) return 0;
  return static_cast<uint32_t>(2 + std::ranges::count(text.substr(0, at), '\n'));
}

TextFile decode_text(const std::filesystem::path& path, std::string bytes) {
  constexpr std::string_view bom = "\xEF\xBB\xBF";
  if (bytes.starts_with(bom)) bytes.erase(0, bom.size());
  unify_line_ends(bytes);

  const std::string_view valid(bytes.data(), valid_utf8_prefix(bytes));
  if (valid.size() != bytes.size()) {
    const auto line = static_cast<uint32_t>(1 + std::ranges::count(valid, '\n'));
    throw LocatedError(
        {path, line},
        "the text is not UTF-8 (it may be UTF-16 or a Windows code page); save it as UTF-8");
  }
  if (const uint32_t line = first_conflict_line(bytes)) {
    throw LocatedError({path, line}, "the file has merge-conflict marks; resolve the conflict");
  }
  if (trim(bytes).empty()) {
    throw LocatedError({path, 1}, "the file is empty; restore it or remove it");
  }
  return {path, std::move(bytes)};
}

std::string_view Lines::next() {
  std::string_view line;
  while (line.empty() && !rest_.empty()) {
    const size_t length = std::min(rest_.find('\n'), rest_.size() - 1) + 1;
    line = trim(rest_.substr(0, length));
    rest_.remove_prefix(length);
    ++number_;
  }
  return line;
}

LineFinder::LineFinder(std::string_view text) : start_(text.data()) {
  for (size_t at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1)) {
    line_ends_.push_back(static_cast<uint32_t>(at));
  }
}

uint32_t LineFinder::line_at(const char* position) const {
  const auto next_end =
      std::ranges::lower_bound(line_ends_, static_cast<uint32_t>(position - start_));
  return static_cast<uint32_t>(next_end - line_ends_.begin()) + 1;
}

}  // namespace baker
