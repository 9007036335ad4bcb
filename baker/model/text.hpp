// UTF-8 text. No locale affects anything here.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace baker {

struct CodePoint {
  int32_t value = -1;  ///< Negative for a byte that starts no character.
  size_t length = 1;
};

/// Decodes the first character. `text` must not be empty.
CodePoint first_code_point(std::string_view text);
std::string utf8_of(int32_t code);

std::string_view trim(std::string_view text);

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// Whether `word` is one of `words`, which have spaces between them.
bool has_word(std::string_view words, std::string_view word);

/// The length of the longest prefix that is UTF-8 and has no zero byte.
size_t valid_utf8_prefix(std::string_view text);

/// At most `bytes` from the start, and only whole characters.
std::string_view cut_to(std::string_view text, size_t bytes);

/// One spelling for all texts that differ only in letter case or Unicode composition.
std::string fold_case(std::string_view text);

/// Letter by letter, unlike fold_case(), which turns "ß" into "ss". The text must be UTF-8.
std::string lower_case(std::string_view text);

/// Makes the text one line that reads as it is spelt. Broken UTF-8, and characters that cannot be
/// seen or that reorder others, are escaped, or replaced by `stand_in` if there is one.
std::string printable(std::string_view text, std::string_view stand_in = {});

/// The text in quotes for a message, cut short if it is long.
std::string excerpt(std::string_view text);

/// For a message, such as 'A' U+0041. A character that cannot be seen gets only its number.
std::string character_name(char32_t code);

/// "1 page", "2 pages". `plural` is for nouns that need more than an s.
std::string counted(size_t count, std::string_view noun, std::string_view plural = {});

/// Paths are UTF-8 with forward slashes on every system.
std::string to_utf8(const std::filesystem::path& path);
std::filesystem::path to_path(std::string_view utf8);

/// In Unicode's composed form. Names that come from paths are baked so, since macOS stores a letter
/// and its accent apart.
std::string in_nfc(std::string_view text);
inline std::string name_from(const std::filesystem::path& path) { return in_nfc(to_utf8(path)); }

/// Adds " [index]" to a sprite's name, unless the index is 0.
std::string with_index(std::string_view name, int32_t index);

}  // namespace baker
