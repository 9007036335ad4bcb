#include "model/text.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

namespace baker {
namespace {

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

bool is_ascii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }

/// The loop has no early exit, so that the compiler can vectorise it.
bool is_ascii_without_zeros(std::string_view text) {
  uint8_t highest = 0;
  for (const char c : text) highest = std::max(highest, static_cast<uint8_t>(c - 1));
  return highest < 0x7F;
}

/// Applies utf8proc's `options`. Text that is not UTF-8 stays as it is.
std::string mapped(std::string_view text, int options) {
  utf8proc_uint8_t* result = nullptr;
  const auto length = utf8proc_map(bytes_of(text), std::ssize(text), &result,
                                   static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(result, std::free);
  return length >= 0 ? std::string(result, result + length) : std::string(text);
}

/// Controls, line breaks, and what is drawn as nothing or only changes how its neighbours are.
bool is_invisible(int32_t code) {
  if (code < 0x7F) return code < ' ';
  const utf8proc_property_t& property = *utf8proc_get_property(code);
  // Format characters that come before a number, such as Arabic's number sign, are drawn.
  const bool is_format = property.category == UTF8PROC_CATEGORY_CF &&
                         property.boundclass != UTF8PROC_BOUNDCLASS_PREPEND;
  return is_format || property.ignorable || property.category == UTF8PROC_CATEGORY_CC ||
         property.category == UTF8PROC_CATEGORY_ZL || property.category == UTF8PROC_CATEGORY_ZP;
}

/// Whether an invisible character is part of how `base`, the last visible one, is spelt: a joiner
/// in Persian, Indic scripts and emoji, a variation selector, or a letter of a region's flag.
bool is_part_of_spelling(int32_t code, int32_t base) {
  const auto within = [&](int32_t first, int32_t last) { return code >= first && code <= last; };
  constexpr int32_t black_flag = 0x1F3F4;
  if (within(0xE0020, 0xE007F)) return base == black_flag;
  const bool may_be_keycap = base == '#' || base == '*' || (base >= '0' && base <= '9');
  if (base < 0x80) return code == 0xFE0F && may_be_keycap;
  return within(0x200C, 0x200D) || within(0xFE00, 0xFE0F) || within(0xE0100, 0xE01EF) ||
         within(0x180B, 0x180F);
}

}  // namespace

CodePoint first_code_point(std::string_view text) {
  if (is_ascii(text.front())) return {text.front(), 1};
  int32_t value = 0;
  const auto length = utf8proc_iterate(bytes_of(text), std::ssize(text), &value);
  return length > 0 ? CodePoint{value, static_cast<size_t>(length)} : CodePoint();
}

std::string utf8_of(int32_t code) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  return {bytes.data(), bytes.data() + utf8proc_encode_char(code, bytes.data())};
}

std::string_view trim(std::string_view text) {
  const auto is_space = [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); };
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

bool has_word(std::string_view words, std::string_view word) {
  if (word.empty() || contains(word, " ")) return false;
  for (size_t at = words.find(word); at != std::string_view::npos; at = words.find(word, at + 1)) {
    const size_t end = at + word.size();
    if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ')) {
      return true;
    }
  }
  return false;
}

size_t valid_utf8_prefix(std::string_view text) {
  // Nearly all text is ASCII, and a stretch of that needs no decoding.
  constexpr size_t stretch = 128;
  size_t length = 0;
  while (length < text.size()) {
    const size_t end = std::min(length + stretch, text.size());
    if (is_ascii_without_zeros(text.substr(length, stretch))) length = end;
    while (length < end) {
      const CodePoint next = first_code_point(text.substr(length));
      if (next.value <= 0) return length;
      length += next.length;
    }
  }
  return length;
}

std::string_view cut_to(std::string_view text, size_t bytes) {
  return text.substr(0, valid_utf8_prefix(text.substr(0, bytes)));
}

std::string fold_case(std::string_view text) {
  if (!std::ranges::all_of(text, is_ascii)) {
    return mapped(text, UTF8PROC_CASEFOLD | UTF8PROC_COMPOSE);
  }
  std::string folded(text);
  for (char& c : folded) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return folded;
}

std::string lower_case(std::string_view text) {
  std::string lower;
  while (!text.empty()) {
    const CodePoint next = first_code_point(text);
    lower += utf8_of(utf8proc_tolower(next.value));
    text.remove_prefix(next.length);
  }
  return lower;
}

std::string printable(std::string_view text, std::string_view stand_in) {
  std::string result;
  for (int32_t base = 0; !text.empty();) {
    const CodePoint next = first_code_point(text);
    const std::string_view character = text.substr(0, next.length);
    text.remove_prefix(next.length);
    if (!is_invisible(next.value)) {
      base = next.value;
      result += character;
    } else if (is_part_of_spelling(next.value, base)) {
      result += character;
    } else if (!stand_in.empty()) {
      result += stand_in;
    } else {
      for (const char byte : character) {
        result += fmt::format("\\x{:02x}", static_cast<uint8_t>(byte));
      }
    }
  }
  return result;
}

std::string character_name(char32_t code) {
  std::string number = fmt::format("U+{:04X}", static_cast<uint32_t>(code));
  const auto value = static_cast<int32_t>(code);
  if (code > 0x10FFFF || !utf8proc_codepoint_valid(value) || is_invisible(value)) return number;
  return fmt::format("'{}' {}", utf8_of(value), number);
}

std::string excerpt(std::string_view text) {
  constexpr size_t longest = 120;
  if (text.size() <= longest) return fmt::format("'{}'", text);
  return fmt::format("'{}...'", cut_to(text, longest));
}

std::string counted(size_t count, std::string_view noun, std::string_view plural) {
  if (count == 1) return fmt::format("1 {}", noun);
  return plural.empty() ? fmt::format("{} {}s", count, noun) : fmt::format("{} {}", count, plural);
}

std::string to_utf8(const std::filesystem::path& path) {
  const std::u8string generic = path.generic_u8string();
  std::string text(generic.begin(), generic.end());
  // MinGW drops one of the two slashes that start //server/share.
  const auto& native = path.native();
  const bool is_on_server = text.starts_with('/') && native.size() > 2 && native[0] == native[1];
  return is_on_server && !text.starts_with("//") ? '/' + text : text;
}

std::string in_nfc(std::string_view text) {
  return std::ranges::all_of(text, is_ascii) ? std::string(text)
                                             : mapped(text, UTF8PROC_STABLE | UTF8PROC_COMPOSE);
}

std::string with_index(std::string_view name, int32_t index) {
  return index == 0 ? std::string(name) : fmt::format("{} [{}]", name, index);
}

std::filesystem::path to_path(std::string_view utf8) {
  return std::u8string(utf8.begin(), utf8.end());
}

}  // namespace baker
