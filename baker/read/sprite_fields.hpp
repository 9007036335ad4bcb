// The properties of a sprite, as every report names, spells and compares them.
#pragma once

#include <span>

#include "atlasbin/atlasbin.hpp"
#include "read/value.hpp"

namespace baker {

enum class FieldRole {
  placement,  ///< Where the pixels lie, which repacking may change.
  drawn,      ///< What a game draws or reads, wherever the pixels lie.
  metadata,   ///< How the source was written. With pixels baked, it changes no drawing.
  derived,    ///< It follows from others, or makes them exact. read/measures.hpp has these.
};

/// A sprite, and the file that it is in.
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

}  // namespace baker
