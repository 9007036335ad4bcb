#include "import/text_file.hpp"

#include <algorithm>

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

TextFile decode_text(const std::filesystem::path& path, std::string bytes) {
  constexpr std::string_view bom = "\xEF\xBB\xBF";
  if (bytes.starts_with(bom)) bytes.erase(0, bom.size());
  unify_line_ends(bytes);

  const std::string_view valid = std::string_view(bytes).substr(0, valid_utf8_prefix(bytes));
  if (valid.size() != bytes.size()) {
    const auto line = static_cast<uint32_t>(1 + std::ranges::count(valid, '\n'));
    throw LocatedError(
        {path, line},
        "the text is not UTF-8 (it may be UTF-16 or a Windows code page); save it as UTF-8");
  }
  if (trim(bytes).empty()) {
    throw LocatedError({path, 1}, "the file is empty; restore it or remove it");
  }
  return {path, std::move(bytes)};
}

}  // namespace baker
