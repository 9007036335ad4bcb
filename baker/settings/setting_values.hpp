// The values of options and rules, as people type them: in any letter case, and with spaces,
// commas or an x between numbers.
#pragma once

#include <span>

#include "model/diagnostics.hpp"
#include "model/sheet_settings.hpp"

namespace baker {

/// Each function here throws it for a wrong value. Its text says what would be right, such as "yes
/// or no", and becomes part of the message "keep takes yes or no, not 'maybe'".
class BadValue : public Error {
 public:
  using Error::Error;
};

int32_t whole_value(std::string_view text, int32_t least, int32_t most);
/// Its position among the `choices`.
size_t choice_value(std::string_view text, std::span<const std::string_view> choices);
bool yes_or_no_value(std::string_view text);
/// For a rate or a density, from 0.001 to 1,000.
double positive_value(std::string_view text);

/// Such as 16x24.
Size size_value(std::string_view text);
Pivot pivot_value(std::string_view text);
Insets insets_value(std::string_view text);
Rect box_value(std::string_view text);
Pixel colour_value(std::string_view text);
PageFormat format_value(std::string_view text);
/// Such as "1-3 0, 12 fps, once".
AnimationRule animation_value(std::string_view text);
/// In order, without repeats.
std::vector<std::string> suffixes_value(std::string_view text);
/// Also in order, without repeats.
std::vector<int32_t> glyph_sizes_value(std::string_view text);
/// As it is written, since only the disk can tell whether a space separates two names.
std::string file_names_value(std::string_view text);

}  // namespace baker
