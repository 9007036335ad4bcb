#include "read/fields.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "model/text.hpp"
#include "read/measures.hpp"
#include "syntax/values.hpp"

namespace baker {
namespace {

template <class... Numbers>
Value list(Numbers... numbers) {
  return std::vector{static_cast<double>(numbers)...};
}

/// The double that prints as the float does: 0.1, not 0.10000000149.
double as_written(float value) { return parse_decimal(fmt::to_string(value)).value_or(value); }

Value to_value(std::string_view name) { return std::string(name); }
Value to_value(uint32_t number) { return static_cast<double>(number); }
Value to_value(atlasbin::Rect rect) { return list(rect.x, rect.y, rect.width, rect.height); }
Value to_value(atlasbin::Size size) { return list(size.width, size.height); }
Value to_value(atlasbin::Point point) { return list(as_written(point.x), as_written(point.y)); }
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

Value name_or_names(Names names) {
  if (names.size() > 1) return names;
  return names.empty() ? Value() : Value(std::move(names.front()));
}

std::vector<NamedFrame> frames_of(const atlasbin::File& file,
                                  const atlasbin::Animation& animation) {
  std::vector<NamedFrame> frames;
  for (const atlasbin::Frame& frame : file.frames(animation)) {
    const atlasbin::Sprite sprite = file.sprites()[frame.sprite];
    frames.push_back({sprite.name, sprite.index, frame.milliseconds, frame.flip});
  }
  return frames;
}

Value next_of(const atlasbin::File& file, const atlasbin::Animation& animation) {
  return animation.next ? to_value(file.animations()[*animation.next].name) : Value();
}

std::string_view flip_name(atlasbin::Flip flip) {
  if (flip.horizontal) return flip.vertical ? "both" : "horizontal";
  return flip.vertical ? "vertical" : "none";
}

std::string alpha_name(const atlasbin::File& file) {
  return file.alpha_mode() == atlasbin::AlphaMode::premultiplied ? "premultiplied" : "straight";
}

std::string quote(std::string_view name) {
  std::string escaped;
  for (const char c : name) {
    if (c == '"' || c == '\\') escaped += '\\';
    escaped += c;
  }
  return '"' + printable(escaped) + '"';
}

std::string to_text(const Value& value) {
  if (const auto* name = std::get_if<std::string>(&value)) return quote(*name);
  if (const auto* number = std::get_if<double>(&value)) return fmt::to_string(*number);
  if (const auto* numbers = std::get_if<std::vector<double>>(&value)) {
    return fmt::to_string(fmt::join(*numbers, ","));
  }
  if (const auto* names = std::get_if<Names>(&value)) {
    std::string text;
    for (const std::string& name : *names) text.append(text.empty() ? "" : ",").append(quote(name));
    return text;
  }
  if (const auto* rects = std::get_if<NamedRects>(&value)) {
    std::string text;
    for (const auto& [name, rect] : *rects) {
      text += fmt::format("{}{}:{}", text.empty() ? "" : ";", quote(name), fmt::join(rect, ","));
    }
    return text;
  }
  return "none";
}

std::string describe(SpriteIn in) {
  std::string text =
      sprite_label(in.file.atlases()[in.sprite.atlas].name, in.sprite.name, in.sprite.index);
  for (const Field& field : sprite_fields()) {
    if (const Value value = field.value(in); value != Value()) {
      text += fmt::format(" {}={}", field.name, to_text(value));
    }
  }
  return text;
}

std::string sprite_label(std::string_view atlas, std::string_view name, int32_t index) {
  return with_index(quote(atlas) + ' ' + quote(name), index);
}

}  // namespace baker
