// The properties of sprites and animations, as every report names, spells and compares them.
#pragma once

#include <map>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "atlasbin/atlasbin.hpp"

namespace baker {

using NamedRects = std::map<std::string, std::vector<double>>;
using Names = std::vector<std::string>;
/// Nothing, a number, some numbers, a name, some names, or a sprite's boxes.
using Value =
    std::variant<std::monostate, double, std::vector<double>, std::string, Names, NamedRects>;

/// Nothing, the one name, or all of them.
Value name_or_names(Names names);

enum class FieldRole {
  placement,  ///< Where the pixels lie, which repacking may change.
  drawn,      ///< What a game draws or reads, wherever the pixels lie.
  metadata,   ///< How the source was written. With pixels baked, it changes no drawing.
  derived,    ///< It follows from others, or makes them exact. read/measures.hpp has these.
};

struct SpriteIn {
  const atlasbin::File& file;
  const atlasbin::Sprite& sprite;
};

struct Field {
  std::string_view name;
  FieldRole role;
  Value (*value)(SpriteIn);
  /// The same as comparing the values, but quick enough to ask of every sprite. Null if derived.
  bool (*is_equal)(SpriteIn, SpriteIn);
  bool null_in_json = false;  ///< Otherwise a field without a value is left out.
};

/// In the order in which reports show them.
std::span<const Field> sprite_fields();

/// A frame as it compares between files, with its sprite by name.
struct NamedFrame {
  std::string_view name;
  int32_t index = 0;
  uint32_t milliseconds = 0;
  atlasbin::Flip flip;
  bool operator==(const NamedFrame&) const = default;
};

std::vector<NamedFrame> frames_of(const atlasbin::File& file, const atlasbin::Animation& animation);
/// The name of the animation that follows, or nothing.
Value next_of(const atlasbin::File& file, const atlasbin::Animation& animation);

std::string_view flip_name(atlasbin::Flip flip);
std::string alpha_name(const atlasbin::File& file);

/// In double quotes and on one line. Different names always read differently.
std::string quote(std::string_view name);
std::string to_text(const Value& value);

/// The sprite's label, and then " name=value" for each field that has one.
std::string describe(SpriteIn in);

/// "atlas" "name" [index], without an index of 0.
std::string sprite_label(std::string_view atlas, std::string_view name, int32_t index);

}  // namespace baker
