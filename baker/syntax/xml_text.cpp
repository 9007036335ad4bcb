#include "syntax/xml_text.hpp"

#include <algorithm>
#include <charconv>

#include "model/diagnostics.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

bool starts_name(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == ':' ||
         static_cast<uint8_t>(c) >= 0x80;
}

bool continues_name(char c) {
  return starts_name(c) || (c >= '0' && c <= '9') || c == '-' || c == '.';
}

/// The reference that `text` starts with, from its '&' to its ';', or nothing for a bare '&'.
/// "&#" always starts one, even if the ';' is missing.
std::string_view reference_at(std::string_view text) {
  const bool is_numeric = text.starts_with("&#");
  if (!is_numeric && (text.size() < 2 || !starts_name(text[1]))) return {};
  size_t end = 2;
  while (end < text.size() && continues_name(text[end])) ++end;
  if (text.substr(end).starts_with(';')) return text.substr(0, end + 1);
  return text.substr(0, is_numeric ? end : 0);
}

bool is_xml_character(int32_t code) {
  return code == '\t' || code == '\n' || code == '\r' || (code >= 0x20 && code < 0xD800) ||
         (code >= 0xE000 && code < 0xFFFE) || (code >= 0x10000 && code <= 0x10FFFF);
}

std::string numbered_character(std::string_view reference) {
  const bool is_hex = reference.starts_with("&#x");
  const std::string_view number = reference.substr(is_hex ? 3 : 2);
  const char* end = number.data() + number.size();
  int32_t code = 0;  // Stays so if the number overflows.
  const auto [rest, problem] = std::from_chars(number.data(), end, code, is_hex ? 16 : 10);
  if (problem == std::errc::invalid_argument || std::string_view(rest, end) != ";") {
    throw Error(
        "malformed XML: {} is not a character reference; write one as &#233; or &#xE9;, and an "
        "'&' as &amp;",
        excerpt(reference));
  }
  if (!is_xml_character(code)) {
    throw Error(
        "malformed XML: {} is not a character that XML allows; remove it, or type the character "
        "itself",
        excerpt(reference));
  }
  return utf8_of(code);
}

std::string_view named_character(std::string_view reference) {
  if (reference == "&amp;") return "&";
  if (reference == "&lt;") return "<";
  if (reference == "&gt;") return ">";
  if (reference == "&quot;") return "\"";
  if (reference == "&apos;") return "'";
  throw Error(
      "the entity {} is not one of XML's own five; type the character itself, or write an '&' as "
      "&amp;",
      excerpt(reference));
}

}  // namespace

std::string decode_xml_text(std::string_view raw) {
  std::string text;
  for (size_t at = raw.find('&'); at != std::string_view::npos; at = raw.find('&')) {
    text += raw.substr(0, at);
    const std::string_view reference = reference_at(raw.substr(at));
    if (reference.empty()) {
      text += '&';
    } else if (reference.starts_with("&#")) {
      text += numbered_character(reference);
    } else {
      text += named_character(reference);
    }
    raw.remove_prefix(at + std::max<size_t>(reference.size(), 1));
  }
  text += raw;
  return text;
}

std::string decode_xml_attribute(std::string_view raw) {
  std::string spaced(raw);
  if (std::ranges::none_of(raw, [](char c) { return c == '\t' || c == '\n' || c == '&'; })) {
    return spaced;
  }
  std::ranges::replace_if(
      spaced, [](char c) { return c == '\t' || c == '\n'; }, ' ');
  return decode_xml_text(spaced);
}

}  // namespace baker
