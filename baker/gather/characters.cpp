#include "gather/characters.hpp"

#include <charconv>

#include "gather/wildcards.hpp"
#include "import/importers.hpp"
#include "model/text.hpp"
#include "syntax/text_file.hpp"

namespace baker {
namespace {

class CharacterFiles {
 public:
  CharacterFiles(Location rule, fs::path root, const Gathering& gathering)
      : rule_(std::move(rule)), root_(std::move(root)), gathering_(gathering) {}

  /// Names may hold commas and spaces, so the text is first tried whole, then split at commas, and
  /// then at spaces.
  void add(std::string_view names, std::string_view separators = ", ") {
    names = trim(names);
    if (names.empty() || add_matches(names)) return;
    if (separators.empty()) {
      throw LocatedError(rule_,
                         "cannot find the characters file {}; give its path from this folder",
                         excerpt(names));
    }
    for (size_t start = 0, end = 0; start < names.size(); start = end + 1) {
      end = std::min(names.find(separators[0], start), names.size());
      add(names.substr(start, end - start), separators.substr(1));
    }
  }

  std::vector<fs::path> found;

 private:
  bool add_matches(std::string_view name) {
    if (name.size() > 2 && name.starts_with('"') && name.ends_with('"')) {
      name = name.substr(1, name.size() - 2);
    }
    const fs::path path = written_path(name);
    const size_t before = found.size();
    for (const fs::path& folder : {rule_.file.parent_path(), root_}) {
      if (auto file = gathering_.finder.find_in(folder, path)) {
        found.push_back(std::move(*file));
      } else {
        std::ranges::move(files_matching(folder / path, gathering_.disk()),
                          std::back_inserter(found));
      }
      if (found.size() != before) return true;
    }
    return false;
  }

  Location rule_;
  fs::path root_;
  const Gathering& gathering_;
};

/// The UTF-16 unit that `text` starts with as \uXXXX, or 0.
char32_t escaped_unit(std::string_view text) {
  uint32_t unit = 0;
  const bool is_escape = text.size() >= 6 && text.starts_with("\\u") &&
                         std::from_chars(&text[2], &text[5] + 1, unit, 16).ptr == &text[5] + 1;
  return is_escape ? unit : 0;
}

/// Takes the first character of `text`, which is UTF-8.
char32_t take_character(std::string_view& text, bool has_escapes) {
  const CodePoint first = first_code_point(text);
  const char32_t unit = has_escapes ? escaped_unit(text) : 0;
  const bool is_escaped_backslash = has_escapes && text.starts_with("\\\\");
  text.remove_prefix(unit != 0 ? 6 : is_escaped_backslash ? 2 : first.length);
  if (unit == 0) return static_cast<char32_t>(first.value);
  const char32_t low = escaped_unit(text);
  if (unit >> 10 != 0xD800 >> 10 || low >> 10 != 0xDC00 >> 10) return unit;
  text.remove_prefix(6);
  return 0x10000 + ((unit & 0x3FF) << 10 | (low & 0x3FF));
}

void add_characters(const fs::path& file, std::map<char32_t, Location>& characters) {
  // A translation that is still to be written may be empty or blank, which decode_text() refuses.
  if (size_of_file(file) == 0) return;
  std::string bytes = utf16_as_utf8(read_file(file, limits::text_file));
  const std::string text = decode_text(file, std::move(bytes) + "\n?").text;
  const bool has_escapes =
      has_word(".json .arb .properties", extension_of(to_utf8(file.filename())));
  std::vector<bool> seen(0x110000);
  uint32_t line = 1;
  for (std::string_view rest = std::string_view(text).substr(0, text.size() - 1); !rest.empty();) {
    line += rest.front() == '\n' ? 1U : 0U;
    const char32_t code = take_character(rest, has_escapes);
    if (seen[code] || atlasbin::format::is_invisible(code)) continue;
    seen[code] = true;
    if (!characters.contains(code)) characters[code] = {file, line};
  }
}

}  // namespace

std::map<char32_t, Location> read_characters(const ResolvedSettings& settings, const fs::path& root,
                                             const Gathering& gathering) {
  CharacterFiles files(settings.where("characters", {}), root, gathering);
  files.add(settings.characters);
  std::map<char32_t, Location> characters;
  for (const fs::path& file : files.found) {
    gathering.diagnostics.attempt(file, 0, [&] { add_characters(file, characters); });
  }
  return characters;
}

}  // namespace baker
