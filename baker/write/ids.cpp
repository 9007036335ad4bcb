#include "write/ids.hpp"

#include <algorithm>

#include "format.hpp"
#include "write/identifiers.hpp"

namespace baker {
namespace {

/// Adds to the text that a fingerprint is the hash of.
void add_name(std::string& names, char kind, std::string_view name, int32_t index = 0) {
  names.append(1, kind).append(name).append(1, '\0').append(std::to_string(index));
}

/// In plain ASCII, so that no name can end the literal, form a trigraph or reorder its line.
std::string string_literal(std::string_view name) {
  std::string literal = "\"";
  for (const char c : name) {
    const bool harmless = c >= ' ' && c <= '~' && c != '\\' && c != '"' && c != '?';
    literal += harmless ? std::string(1, c) : fmt::format("\\{:03o}", static_cast<uint8_t>(c));
  }
  return literal + '"';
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

/// For records whose positions start at `first`.
std::vector<IdConstant> constants_for(const auto& records, size_t first, uint64_t fingerprint,
                                      const Assets& assets) {
  std::vector<IdConstant> constants;
  for (std::string& identifier : distinct_identifiers(names_of(records))) {
    const auto& record = records[constants.size()];
    std::string fields = fmt::format("{}, 0x{:016x}, {}", first + constants.size(), fingerprint,
                                     string_literal(record.name));
    if constexpr (requires { record.atlas; }) {
      fields += ", " + string_literal(assets.atlases[record.atlas].name);
    }
    if constexpr (requires { record.index; }) fields += fmt::format(", {}", record.index);
    constants.push_back({std::move(identifier), std::move(fields)});
  }
  return constants;
}

/// For records that are always looked up by name.
std::vector<IdConstant> name_constants(const std::vector<IndexedName>& names) {
  std::vector<IdConstant> constants;
  for (std::string& identifier : distinct_identifiers(names)) {
    constants.push_back({std::move(identifier), string_literal(names[constants.size()].name)});
  }
  return constants;
}

std::vector<IdConstant> group_constants(const Assets& assets) {
  std::vector<IndexedName> names;
  names.reserve(assets.groups.size());
  for (const std::string& group : assets.groups) names.push_back({group});
  return name_constants(names);
}

/// A rendered face's id has its size. A bitmap font's has 0, for any size, unless its name is
/// shared: exporting it at another size then breaks no code.
std::vector<IdConstant> face_constants(const Assets& assets) {
  std::vector<IndexedName> names;
  names.reserve(assets.faces.size());
  for (const Face& face : assets.faces) {
    const bool shares_name =
        std::ranges::equal_range(assets.faces, face.name, {}, &Face::name).size() > 1;
    names.push_back({face.name, face.is_rendered || shares_name ? face.size : 0});
  }
  std::vector<IdConstant> constants = name_constants(names);
  for (size_t i = 0; i < names.size(); ++i) {
    constants[i].fields += fmt::format(", {}", names[i].index);
  }
  return constants;
}

std::vector<IdConstant> page_constants(const Assets& assets) {
  std::vector<IndexedName> names;
  for (const Sheet& sheet : assets.sheets) {
    if (!sheet.packed) names.push_back({sheet.name});
  }
  std::ranges::sort(names, {}, &IndexedName::name);
  return name_constants(names);
}

}  // namespace

uint64_t fingerprint_of(const Assets& assets) {
  std::string names;
  for (const Atlas& atlas : assets.atlases) {
    add_name(names, 'a', atlas.name);
    for (const Sprite& sprite : assets.sprites_of(atlas)) {
      add_name(names, 's', sprite.name, sprite.index);
    }
  }
  for (const Font& font : assets.fonts) add_name(names, 'f', font.name);
  return atlasbin::format::name_hash(names);
}

uint64_t animation_fingerprint_of(const Assets& assets) {
  std::string names;
  for (const Animation& animation : assets.animations) {
    add_name(names, 'a', assets.atlases[animation.atlas].name);
    add_name(names, 'n', animation.name);
  }
  return names.empty() ? 0 : atlasbin::format::name_hash(names);
}

std::vector<IdScope> ids_of(const Assets& assets) {
  const uint64_t fingerprint = fingerprint_of(assets);
  const uint64_t animation_fingerprint = animation_fingerprint_of(assets);
  const std::vector<IdConstant> atlases = constants_for(assets.atlases, 0, fingerprint, assets);
  std::vector<IdScope> scopes{
      {"atlases", "Atlas", "", atlases},
      {"fonts", "Font", "", constants_for(assets.fonts, 0, fingerprint, assets)},
      {"pages", "Page", "", page_constants(assets)}};
  if (!assets.groups.empty()) scopes.push_back({"groups", "Group", "", group_constants(assets)});
  if (!assets.faces.empty()) scopes.push_back({"faces", "Face", "", face_constants(assets)});
  for (uint32_t id = 0; id < assets.atlases.size(); ++id) {
    const Atlas& atlas = assets.atlases[id];
    scopes.push_back(
        {"sprites", "Sprite", atlases[id].identifier,
         constants_for(assets.sprites_of(atlas), atlas.first_sprite, fingerprint, assets)});
    const auto [first, last] =
        std::ranges::equal_range(assets.animations, id, {}, &Animation::atlas);
    if (first == last) continue;
    scopes.push_back({"animations", "Animation", atlases[id].identifier,
                      constants_for(std::span(first, last),
                                    static_cast<size_t>(first - assets.animations.begin()),
                                    animation_fingerprint, assets)});
  }
  return scopes;
}

}  // namespace baker
