#include "write/id_header.hpp"

#include "model/text.hpp"
#include "system/output_marks.hpp"
#include "write/identifiers.hpp"

namespace baker {
namespace {

std::string opening(std::string_view included) {
  return fmt::format("{}\n#pragma once\n\n#include <atlasbin/{}>\n", header_opening, included);
}

}  // namespace

std::string cpp_id_header(std::span<const IdScope> scopes, std::string_view name_space) {
  std::string text = opening("atlasbin.hpp") + fmt::format("\nnamespace {} {{\n", name_space);
  for (const IdScope& scope : scopes) {
    text += fmt::format("\nnamespace {}{}{} {{\n", scope.name,
                        scope.atlas.empty() ? "" : "::", scope.atlas);
    for (const auto& [identifier, fields] : scope.constants) {
      text += fmt::format("inline constexpr ::atlasbin::{}Id {}{{{}}};\n", scope.record, identifier,
                          fields);
    }
    text += "}\n";
  }
  return text + fmt::format("\n}}  // namespace {}\n", name_space);
}

std::string c_id_header(std::span<const IdScope> scopes, std::string_view name_space) {
  std::string prefix = to_identifier(name_space);
  if (prefix.ends_with('_')) prefix.pop_back();
  std::string text = opening("atlasbin.h");
  for (const IdScope& scope : scopes) {
    if (scope.constants.empty()) continue;
    // No identifier holds two underscores in a row, so these keep every atlas's names apart.
    const std::string start =
        fmt::format("static const atlasbin_{}_id {}_{}_{}{}", fold_case(scope.record), prefix,
                    scope.name, scope.atlas, scope.atlas.empty() ? "" : "__");
    text += '\n';
    for (const auto& [identifier, fields] : scope.constants) {
      text += fmt::format("{}{} = {{{}}};\n", start, identifier, fields);
    }
  }
  return text;
}

}  // namespace baker
