// This must agree with the parser on where each tag starts and ends, even in malformed text, or
// deep nesting could pass unseen. Every other fault is left for the parser to find.
#include "syntax/xml_nesting.hpp"

#include <algorithm>
#include <vector>

#include "model/diagnostics.hpp"
#include "model/limits.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

bool is_xml_space(char c) { return c == ' ' || c == '\t' || c == '\n'; }

/// Each of these returns what follows the thing it skips; nothing if that never ends.
std::string_view after(std::string_view text, std::string_view end) {
  const size_t at = text.find(end);
  return at == std::string_view::npos ? text.substr(text.size()) : text.substr(at + end.size());
}

/// The next tag is mostly so near that a call to memchr would cost more than it saves.
std::string_view after(std::string_view text, char end) {
  const auto at = static_cast<size_t>(std::ranges::find(text, end) - text.begin());
  return text.substr(std::min(at + 1, text.size()));
}

std::string_view after_doctype(std::string_view text) {
  int brackets = 0;
  for (; !text.empty(); text.remove_prefix(1)) {
    if (text.front() == '[') ++brackets;
    if (text.front() == ']' && brackets > 0) --brackets;
    if (text.front() == '>' && brackets == 0) return text.substr(1);
  }
  return text;
}

/// `text` follows a '<' and starts with '!' or '?'.
std::string_view after_declaration(std::string_view text) {
  if (text.starts_with('?')) return after(text.substr(1), "?>");
  if (text.starts_with("!--")) return after(text.substr(3), "-->");
  if (text.starts_with("![CDATA[")) return after(text, "]]>");
  const bool is_doctype = text.size() > 8 && text.starts_with("!DOCTYPE") && is_xml_space(text[8]);
  return is_doctype ? after_doctype(text) : after(text, '>');
}

/// Stops at the tag's '>' or '/'.
std::string_view after_attributes(std::string_view text) {
  while (!text.empty() && text.front() != '>' && text.front() != '/') {
    const bool value_follows = text.front() == '=';
    text.remove_prefix(1);
    if (!value_follows) continue;
    while (!text.empty() && is_xml_space(text.front())) text.remove_prefix(1);
    if (text.starts_with('"') || text.starts_with('\'')) {
      text = after(text.substr(1), text.front());
    }
  }
  return text;
}

std::string_view tag_name(std::string_view text) {
  const auto ends_name = [](char c) { return is_xml_space(c) || c == '/' || c == '>' || c == '?'; };
  return {text.begin(), std::ranges::find_if(text, ends_name)};
}

Location place_of(const TextFile& file, std::string_view name) {
  return {file.path, static_cast<uint32_t>(1 + std::count(file.text.data(), name.data(), '\n'))};
}

[[noreturn]] void fail_unclosed(const TextFile& file, std::string_view name, bool is_root) {
  throw LocatedError(place_of(file, name), "malformed XML: the element {} is never closed; {}",
                     excerpt(name),
                     is_root ? "end the file with a closing tag of the same spelling"
                             : "end its tag with '/>', or correct its closing tag");
}

}  // namespace

std::string_view first_tag(std::string_view text) {
  text = after(text, '<');
  while (text.starts_with('!') || text.starts_with('?')) text = after(after_declaration(text), '<');
  return trim(tag_name(text));
}

void check_nesting(const TextFile& file) {
  std::vector<std::string_view> open;
  for (auto text = after(file.text, '<'); !text.empty(); text = after(text, '<')) {
    if (text.starts_with('!') || text.starts_with('?')) {
      text = after_declaration(text);
    } else if (text.starts_with('/')) {
      if (open.empty()) return;
      if (tag_name(text.substr(1)) != open.back()) {
        fail_unclosed(file, open.back(), open.size() == 1);
      }
      open.pop_back();
    } else {
      const std::string_view name = tag_name(text);
      text = after_attributes(text.substr(name.size()));
      if (text.starts_with('>')) open.push_back(name);
      if (open.size() > limits::xml_depth) {
        throw NestedTooDeep(place_of(file, open[1]),
                            "from {} on, elements nest past the XML depth limit of {}; end each "
                            "entry's tag with '/>'",
                            excerpt(open[1]), limits::xml_depth);
      }
    }
  }
  if (!open.empty()) fail_unclosed(file, open.back(), open.size() == 1);
}

}  // namespace baker
