#include "write/id_header.hpp"

#include "write/identifiers.hpp"
#include "write/name_table.hpp"

namespace baker {
namespace {

/// In plain ASCII and in quotes, so that no name can end the comment, extend it or reorder its
/// line.
std::string as_comment(std::string_view name) {
  std::string comment = "// \"";
  for (const char c : name) {
    const bool harmless = c >= ' ' && c <= '~' && c != '\\' && c != '"';
    comment += harmless ? std::string(1, c) : fmt::format("\\x{:02x}", static_cast<uint8_t>(c));
  }
  return comment + '"';
}

std::vector<IndexedName> names_of(const auto& items) {
  std::vector<IndexedName> names;
  names.reserve(items.size());
  for (const auto& item : items) {
    names.push_back({item.name});
    if constexpr (requires { item.index; }) names.back().index = item.index;
  }
  return names;
}

std::string scope(std::string_view scope_name, std::string_view type,
                  const std::vector<IndexedName>& names, size_t first_id, uint64_t fingerprint) {
  std::string text = fmt::format("\nnamespace {} {{\n", scope_name);
  const std::vector<std::string> identifiers = distinct_identifiers(names);
  for (size_t i = 0; i < names.size(); ++i) {
    text += fmt::format("inline constexpr ::atlasbin::{} {}{{{}, 0x{:016x}}};", type,
                        identifiers[i], first_id + i, fingerprint);
    if (identifiers[i] != names[i].name) text += "  " + as_comment(names[i].name);
    text += '\n';
  }
  return text + "}\n";
}

}  // namespace

std::string id_header(const Assets& assets, std::string_view name_space) {
  const uint64_t fingerprint = fingerprint_of(assets);
  std::string text = fmt::format(
      "// Made by atlasbin bake. Do not edit.\n#pragma once\n\n#include <atlasbin/atlasbin.hpp>\n\n"
      "namespace {} {{\n",
      name_space);
  const std::vector<IndexedName> atlas_names = names_of(assets.atlases);
  text += scope("atlases", "AtlasId", atlas_names, 0, fingerprint);
  text += scope("fonts", "FontId", names_of(assets.fonts), 0, fingerprint);

  const std::vector<std::string> atlas_identifiers = distinct_identifiers(atlas_names);
  size_t first_id = 0;
  for (size_t atlas = 0; atlas < assets.atlases.size(); ++atlas) {
    const auto sprites = assets.sprites_of(assets.atlases[atlas]);
    text += scope("sprites::" + atlas_identifiers[atlas], "SpriteId", names_of(sprites), first_id,
                  fingerprint);
    first_id += sprites.size();
  }
  return text + fmt::format("\n}}  // namespace {}\n", name_space);
}

}  // namespace baker
