// What a field of any record holds, in a form that every report can compare and print.
#pragma once

#include <map>
#include <string>
#include <variant>
#include <vector>

namespace baker {

using NamedRects = std::map<std::string, std::vector<double>>;
using Names = std::vector<std::string>;
/// Nothing, a number, some numbers, a name, some names, or a sprite's boxes.
using Value =
    std::variant<std::monostate, double, std::vector<double>, std::string, Names, NamedRects>;

/// Nothing, the one name, or all of them.
Value name_or_names(Names names);

/// As the text reports show it: `8,16`, `"name"`, `none`.
std::string to_text(const Value& value);

}  // namespace baker
