// PropertyTree reads the file. It keeps no line numbers, refuses repeats, and ends a section's name
// at the first ']', so it is given a text in which each section is named by its line, and each key
// starts with its own: "[3]", "4 grid = 16x24".
#include "settings/rules_file.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <boost/property_tree/ini_parser.hpp>
#include <sstream>

#include "import/fields.hpp"
#include "model/text.hpp"
#include "syntax/text_file.hpp"
#include "system/files.hpp"

namespace baker {
namespace {

/// A '#' may also start a colour, so within a line it must stand alone.
std::string_view without_comment(std::string_view line) {
  if (line.starts_with('#') || line.starts_with(';') || line.starts_with("//")) return {};
  const size_t pattern_end = line.starts_with('[') ? line.find(']') : 0;
  for (size_t at = pattern_end; at < line.size(); ++at) {
    if (line[at] != ' ' && line[at] != '\t') continue;
    const std::string_view rest = line.substr(at + 1);
    if (rest.starts_with(';') || trim(rest.substr(0, 2)) == "#") return trim(line.substr(0, at));
  }
  return line;
}

std::string unquoted(std::string_view text) {
  const bool is_quoted =
      text.size() >= 2 && text.front() == text.back() && (text[0] == '"' || text[0] == '\'');
  return std::string(is_quoted ? trim(text.substr(1, text.size() - 2)) : text);
}

Section section_from(std::string_view line, uint32_t number) {
  if (!line.ends_with(']'))
    throw Error("the section's name does not end the line with ']'; add it");
  const std::string text = unquoted(trim(line.substr(1, line.size() - 2)));
  if (text.starts_with('!')) {
    throw Error("a section cannot be negated; give {} a later section with other values",
                excerpt(text.substr(1)));
  }
  return {text, Pattern(text), number, {}};
}

/// Returns the text for PropertyTree, and fills `sections` by line, still without their rules.
std::string with_line_numbers(const TextFile& file, std::map<uint32_t, Section>& sections,
                              Diagnostics& diagnostics) {
  std::string numbered;
  Lines lines(file.text);
  for (std::string_view whole = lines.next(); !whole.empty(); whole = lines.next()) {
    const std::string_view line = without_comment(whole);
    if (line.empty()) continue;
    diagnostics.attempt(file.path, lines.number(), [&] {
      if (line.starts_with('[')) {
        numbered += fmt::format("[{}]\n", lines.number());
        sections.emplace(lines.number(), section_from(line, lines.number()));
      } else if (!contains(line, "=")) {
        throw Error("{} is neither a [pattern] nor a key = value; correct it, or start it with #",
                    excerpt(line));
      } else if (numbered.empty()) {
        throw Error("{} comes before any section; put [*] above it for every file", excerpt(line));
      } else {
        numbered += fmt::format("{} {}\n", lines.number(), line);
      }
    });
  }
  return numbered;
}

Rule rule_from(std::string_view key, std::string_view value, Location where) {
  const size_t dot = key.find('.');
  Rule rule{nullptr, "", unquoted(value), {}, std::move(where)};
  std::string lower_key = fold_case(trim(key.substr(0, dot)));
  if (dot != std::string_view::npos) {
    rule.name = checked_name(key.substr(dot + 1));
    lower_key += '.' + rule.name;
  }
  // It could be meant to start a comment or to separate values. Saddy writes colours as 255;0;255.
  if (contains(rule.text, ";") && lower_key != "key") {
    throw Error("{} has a ';'; write a comma between values, or a space before a comment",
                excerpt(rule.text));
  }
  rule.assign = parse_rule(lower_key, rule.text);
  rule.setting = find_setting(lower_key);
  return rule;
}

}  // namespace

std::string Rule::key() const {
  const std::string_view listed = setting->key;
  return std::string(listed.substr(0, listed.find('*'))) + name;
}

std::vector<Section> read_rules_file(const fs::path& path, Diagnostics& diagnostics) {
  if (size_of_file(path) == 0) return {};
  // decode_text() refuses a blank file, which is no mistake here, so it gets a comment more.
  TextFile file = decode_text(path, read_file(path, limits::rules_file) + "\n#");
  boost::replace_all(file.text, "\u00A0", " ");  // As pasted from a web page.
  std::map<uint32_t, Section> by_line;
  std::istringstream numbered(with_line_numbers(file, by_line, diagnostics));
  boost::property_tree::ptree tree;
  boost::property_tree::read_ini(numbered, tree);

  const auto line_of = [](const std::string& key) {
    return static_cast<uint32_t>(std::stoul(key));
  };
  for (const auto& [header, entries] : tree) {
    const auto section = by_line.find(line_of(header));
    if (section == by_line.end()) continue;
    for (const auto& entry : entries) {
      const std::string_view key = entry.first;
      const Location where{path, line_of(entry.first)};
      diagnostics.attempt(path, where.line, [&] {
        section->second.rules.push_back(
            rule_from(key.substr(std::min(key.find(' '), key.size())), entry.second.data(), where));
      });
    }
  }

  std::vector<Section> sections;
  sections.reserve(by_line.size());
  for (auto& [line, section] : by_line) sections.push_back(std::move(section));
  return sections;
}

}  // namespace baker
