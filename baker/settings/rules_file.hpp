#pragma once

#include <filesystem>

#include "model/diagnostics.hpp"
#include "settings/pattern.hpp"
#include "settings/setting_table.hpp"

namespace baker {

inline constexpr std::string_view rules_file_name = "atlasbin.ini";

/// One line such as `box.hit = 3 4 10 20`, or an option that acts as one.
struct Rule {
  const Setting* setting = nullptr;
  std::string name;  ///< What follows the key's dot.
  std::string text;  ///< The value.
  Assignment assign;
  Location where;  ///< For an option, it has no file, and the line only gives their order.

  /// In full, such as "box.hit".
  std::string key() const;
  bool is_option() const { return where.file.empty(); }
  /// As in --keep '!ui'.
  bool is_negated() const { return is_option() && text.starts_with('!'); }
};

/// A [pattern] and the rules under it.
struct Section {
  std::string text;  ///< The pattern as it is written.
  Pattern pattern;
  uint32_t line = 0;
  std::vector<Rule> rules;
};

/// The sections as they are written. Reports each line with a mistake, and leaves it out. Throws an
/// Error if the file cannot be read at all.
std::vector<Section> read_rules_file(const std::filesystem::path& path, Diagnostics& diagnostics);

}  // namespace baker
