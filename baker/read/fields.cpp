#include "read/fields.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>

#include "model/text.hpp"

namespace baker {
namespace {

template <class... Numbers>
Value list(Numbers... numbers) {
  return std::vector{static_cast<double>(numbers)...};
}

/// The double that prints as the float does: 0.1, not 0.10000000149.
double as_written(float value) {
  const std::string text = fmt::to_string(value);
  double result = 0;
  std::from_chars(text.data(), text.data() + text.size(), result);
  return result;
}

}  // namespace

std::vector<Field> fields_of(const atlasbin::File& file, const atlasbin::Sprite& sprite) {
  const atlasbin::Rect& rect = sprite.rect;
  const atlasbin::Trim& trim = sprite.trim;
  const std::optional<atlasbin::Rgb>& key = sprite.key;
  return {{"page", std::string(file.pages()[sprite.page].name)},
          {"rect", list(rect.x, rect.y, rect.width, rect.height)},
          {"size", list(sprite.size.width, sprite.size.height)},
          {"origin", list(as_written(sprite.origin.x), as_written(sprite.origin.y))},
          {"scale", static_cast<double>(sprite.scale)},
          {"key", key ? list(key->red, key->green, key->blue) : Value()},
          {"trim", sprite.trimmed() ? list(trim.left, trim.top, trim.full_width, trim.full_height)
                                    : Value()}};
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
  return "none";
}

std::string with_index(std::string_view name, int32_t index) {
  return index == 0 ? std::string(name) : fmt::format("{} [{}]", name, index);
}

std::string sprite_label(std::string_view atlas, std::string_view name, int32_t index) {
  return with_index(quote(atlas) + ' ' + quote(name), index);
}

}  // namespace baker
