#include "read/sprite_fields.hpp"

#include <algorithm>
#include <array>

#include "read/measures.hpp"
#include "read/spelling.hpp"

namespace baker {
namespace {

template <class... Numbers>
Value list(Numbers... numbers) {
  return std::vector{static_cast<double>(numbers)...};
}

Value to_value(std::string_view name) { return std::string(name); }
Value to_value(uint32_t number) { return static_cast<double>(number); }
Value to_value(atlasbin::Rect rect) { return list(rect.x, rect.y, rect.width, rect.height); }
Value to_value(atlasbin::Size size) { return list(size.width, size.height); }
Value to_value(atlasbin::Point point) { return list(shortest(point.x), shortest(point.y)); }
Value to_value(atlasbin::Rgb key) { return list(key.red, key.green, key.blue); }
Value to_value(atlasbin::Trim trim) {
  return list(trim.left, trim.top, trim.full_width, trim.full_height);
}
Value to_value(atlasbin::Insets slice) {
  return list(slice.left, slice.top, slice.right, slice.bottom);
}

struct Boxes {
  atlasbin::List<atlasbin::Box> all;

  bool operator==(const Boxes& other) const {
    return std::ranges::equal(all, other.all, [](const auto& a, const auto& b) {
      return a.name == b.name && a.rect == b.rect;
    });
  }
};

Value to_value(const Boxes& boxes) {
  NamedRects rects;
  for (const atlasbin::Box& box : boxes.all) {
    rects.emplace(box.name, std::get<std::vector<double>>(to_value(box.rect)));
  }
  return rects.empty() ? Value() : Value(std::move(rects));
}

template <class T>
Value to_value(const std::optional<T>& value) {
  return value ? to_value(*value) : Value();
}

/// `Get` gives the field in its own type.
template <class Get>
constexpr Field field(std::string_view name, FieldRole role, Get /*get*/,
                      bool null_in_json = false) {
  return {name, role, [](SpriteIn in) { return to_value(Get()(in)); },
          [](SpriteIn a, SpriteIn b) { return Get()(a) == Get()(b); }, null_in_json};
}

using enum FieldRole;

Value density_unless_scale(SpriteIn in) {
  const std::optional<double> density = density_of(in);
  return density && *density != in.sprite.scale ? Value(*density) : Value();
}

constexpr std::array fields{
    field("page", placement, [](SpriteIn in) { return in.file.pages()[in.sprite.page].name; }),
    field("rect", placement, [](SpriteIn in) { return in.sprite.rect; }),
    field("size", drawn, [](SpriteIn in) { return in.sprite.size; }),
    field("origin", drawn, [](SpriteIn in) { return in.sprite.origin; }),
    field("scale", metadata, [](SpriteIn in) { return in.sprite.scale; }),
    field(
        "key", metadata, [](SpriteIn in) { return in.sprite.key; }, true),
    field("trim", placement,
          [](SpriteIn in) {
            return in.sprite.trimmed() ? std::optional(in.sprite.trim) : std::nullopt;
          }),
    field("slice", drawn,
          [](SpriteIn in) {
            const auto slice = in.file.slice(in.sprite);
            return slice ? std::optional(*slice) : std::nullopt;
          }),
    field("boxes", drawn, [](SpriteIn in) { return Boxes{in.file.boxes(in.sprite)}; }),
    Field{"density", derived, density_unless_scale, nullptr},
    Field{"drawn_size", derived, [](SpriteIn in) { return if_rounded(in, drawn_size); }, nullptr},
    Field{"drawn_slice", derived, [](SpriteIn in) { return if_rounded(in, drawn_slice); }, nullptr},
    Field{"drawn_boxes", derived, [](SpriteIn in) { return if_rounded(in, drawn_boxes); }, nullptr},
};

}  // namespace

std::span<const Field> sprite_fields() { return fields; }

}  // namespace baker
