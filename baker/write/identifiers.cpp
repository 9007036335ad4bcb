#include "write/identifiers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "format.hpp"
#include "model/text.hpp"
#include "write/c_library_names.hpp"

namespace baker {
namespace {

constexpr std::string_view keywords =
    " alignas alignof and and_eq asm auto bitand bitor bool break case catch char char16_t"
    " char32_t char8_t class co_await co_return co_yield compl concept const const_cast consteval"
    " constexpr constinit continue contract_assert decltype default delete do double dynamic_cast"
    " else enum explicit export extern false float for friend goto if inline int long mutable"
    " namespace new noexcept not not_eq nullptr operator or or_eq private protected public"
    " register reinterpret_cast requires return short signed sizeof static static_assert"
    " static_cast struct switch template this thread_local throw true try typedef typeid typename"
    " typeof union unsigned using virtual void volatile wchar_t while xor xor_eq ";

/// Mostly macros of compilers, Windows, Qt and X11 that have a lower-case letter.
constexpr std::string_view platform_words =
    " main restrict i386 linux mips sparc sun unix cdecl environ far hyper interface max min near"
    " pascal s_addr small emit foreach forever signals slots Above Always Below Bool Button1"
    " Button2 Button3 Button4 Button5 Complex Convex CursorShape Expose False FocusIn FocusOut"
    " KeyPress KeyRelease None Opposite Status Success True Unsorted ";

constexpr std::string_view suffix_mark = "_x";
constexpr size_t suffix_digits = 12;

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
bool is_alphanumeric(char c) { return is_digit(c) || is_lower(c) || (c >= 'A' && c <= 'Z'); }

bool is_reserved(std::string_view word) {
  return has_word(keywords, word) || has_word(platform_words, word) || is_c_library_macro(word);
}

/// The name's words, joined by single underscores. Each character beyond ASCII is a word: é is
/// u00e9.
std::string joined_words(std::string_view name) {
  std::string words;
  const auto end_word = [&] {
    if (!words.empty() && words.back() != '_') words += '_';
  };
  while (!name.empty()) {
    const auto [code, length] = first_code_point(name);
    if (is_alphanumeric(name.front())) {
      words += name.front();
    } else {
      end_word();
      if (code >= 0x80) words += fmt::format("u{:04x}_", code);
    }
    name.remove_prefix(length);
  }
  if (words.ends_with('_')) words.pop_back();
  return words;
}

/// A name that is spelt like another's suffixed identifier must get a suffix itself, or it could
/// take that identifier over.
bool looks_suffixed(std::string_view identifier) {
  const size_t mark = identifier.rfind(suffix_mark);
  return mark != std::string_view::npos &&
         identifier.size() - mark == suffix_mark.size() + suffix_digits &&
         identifier.find_first_not_of("0123456789abcdef", mark + suffix_mark.size()) ==
             std::string_view::npos;
}

std::string with_suffix(std::string_view identifier, const IndexedName& original) {
  if (identifier.ends_with('_')) identifier.remove_suffix(1);
  const uint64_t hash =
      atlasbin::format::name_hash(fmt::format("{} {}", original.index, original.name));
  return fmt::format("{}{}{:0{}x}", identifier, suffix_mark, hash >> (64 - 4 * suffix_digits),
                     suffix_digits);
}

}  // namespace

std::string to_identifier(std::string_view name) {
  std::string words = joined_words(name);
  if (words.empty() || is_digit(words.front())) return "n" + words;
  // A word in capitals alone may be a macro of any library.
  return is_reserved(words) || std::ranges::none_of(words, is_lower) ? words + '_' : words;
}

std::string to_global_identifier(std::string_view name) {
  const std::string identifier = to_identifier(name);
  return is_c_library_global(identifier) ? identifier + '_' : identifier;
}

std::vector<std::string> distinct_identifiers(const std::vector<IndexedName>& names) {
  std::vector<std::string> identifiers;
  identifiers.reserve(names.size());
  for (const auto& [name, index] : names) {
    const std::string frame =
        index == 0 ? "" : fmt::format(" {}{}", index < 0 ? "minus" : "", index);
    identifiers.push_back(to_identifier(std::string(name) + frame));
  }
  std::unordered_map<std::string_view, size_t> first_claims(names.size());
  std::vector<bool> is_shared(names.size());
  for (size_t i = 0; i < names.size(); ++i) {
    const auto [first, is_new] = first_claims.try_emplace(identifiers[i], i);
    if (!is_new) is_shared[i] = is_shared[first->second] = true;
  }
  for (size_t i = 0; i < names.size(); ++i) {
    if (is_shared[i] || looks_suffixed(identifiers[i])) {
      identifiers[i] = with_suffix(identifiers[i], names[i]);
    }
  }
  return identifiers;
}

bool is_namespace_name(std::string_view text) {
  const std::string_view first = text.substr(0, text.find("::"));
  if (first.empty() || is_digit(first.front()) ||
      !std::ranges::all_of(first, [](char c) { return is_alphanumeric(c) || c == '_'; }) ||
      is_reserved(first)) {
    return false;
  }
  return first.size() == text.size() || is_namespace_name(text.substr(first.size() + 2));
}

}  // namespace baker
