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

/// Text that is not UTF-8 stays as it is.
std::string mapped(std::string_view text, int options) {
  utf8proc_uint8_t* result = nullptr;
  const auto length = utf8proc_map(bytes_of(text), std::ssize(text), &result,
                                   static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(result, std::free);
  return length >= 0 ? std::string(result, result + length) : std::string(text);
}

}  // namespace

CodePoint first_code_point(std::string_view text) {
  if (is_ascii(text.front())) return {text.front(), 1};
  int32_t value = 0;
  const auto length = utf8proc_iterate(bytes_of(text), std::ssize(text), &value);
  return length > 0 ? CodePoint{value, static_cast<size_t>(length)} : CodePoint();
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
  size_t length = 0;
  while (length < text.size()) {
    const CodePoint next = first_code_point(text.substr(length));
    if (next.value <= 0) break;
    length += next.length;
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
    std::array<utf8proc_uint8_t, 4> bytes{};
    lower.append(bytes.begin(),
                 bytes.begin() + utf8proc_encode_char(utf8proc_tolower(next.value), bytes.data()));
    text.remove_prefix(next.length);
  }
  return lower;
}

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const CodePoint next = first_code_point(text);
    const std::string_view character = text.substr(0, next.length);
    if (next.value >= 0x20 && (next.value < 0x7F || next.value >= 0xA0)) {
      result += character;
    } else {
      for (const char byte : character) {
        result += fmt::format("\\x{:02x}", static_cast<uint8_t>(byte));
      }
    }
    text.remove_prefix(next.length);
  }
  return result;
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
