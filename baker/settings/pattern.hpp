#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace baker {

/// The names in a path, case-folded, without empty ones and ".".
using PathNames = std::vector<std::u32string>;

PathNames names_in(std::string_view path);

/// A glob as in .gitignore, which matches relative paths in any letter case.
class Pattern {
 public:
  /// Throws an Error, which starts with the text in quotes, if that is blank or has an unclosed
  /// '['.
  explicit Pattern(std::string_view text);

  bool matches(std::span<const std::u32string> path, bool is_folder) const;

  /// How many names the outermost match has, among the path and the folders that it lies in.
  std::optional<size_t> outermost_match(std::span<const std::u32string> path, bool is_folder) const;

  /// Texts that every matching path holds, when it is written with a '/' before and after each
  /// name. `ui/*.png` has "/ui/" and ".png/".
  std::vector<std::u32string> literal_runs() const;

 private:
  PathNames names_;
  bool only_folders_ = false;
};

}  // namespace baker
