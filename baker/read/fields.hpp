// A sprite's properties as every report names and spells them.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "atlasbin/atlasbin.hpp"

namespace baker {

/// Nothing, a number, some numbers, or a name.
using Value = std::variant<std::monostate, double, std::vector<double>, std::string>;

struct Field {
  std::string_view name;
  Value value;
};

/// page (by name), rect, size, origin, scale, key and trim, in this order.
std::vector<Field> fields_of(const atlasbin::File& file, const atlasbin::Sprite& sprite);

std::string alpha_name(const atlasbin::File& file);

/// In double quotes and on one line. Different names always read differently.
std::string quote(std::string_view name);
std::string to_text(const Value& value);

/// Adds " [index]" to a sprite's name, unless the index is 0.
std::string with_index(std::string_view name, int32_t index);

/// "atlas" "name" [index], without an index of 0.
std::string sprite_label(std::string_view atlas, std::string_view name, int32_t index);

}  // namespace baker
