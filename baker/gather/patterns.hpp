#pragma once

#include <optional>
#include <span>

#include "model/diagnostics.hpp"

namespace baker {

/// The gitignore-style globs of one option, which match paths from the root in any letter case.
/// Of several that match, the last decides, and one that starts with '!' means no.
class Patterns {
 public:
  /// Throws an Error for a pattern that is blank or has an unclosed '['.
  Patterns(std::string_view option, std::span<const std::string> patterns);

  /// The position of the last pattern that matches this very entry.
  std::optional<size_t> match_entry(std::string_view path, bool is_folder);
  /// The same, for the file or any folder that it lies in.
  std::optional<size_t> match_file(std::string_view path);

  bool selects(std::optional<size_t> match) const { return match && !patterns_[*match].negated; }

  void warn_of_unmatched(Diagnostics& diagnostics) const;

 private:
  struct Pattern {
    std::string written;
    std::vector<std::u32string> parts;
    bool negated = false, only_folders = false, has_matched = false;
  };

  std::string option_;
  std::vector<Pattern> patterns_;
};

}  // namespace baker
