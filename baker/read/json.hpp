#pragma once

#include <cmath>
#include <nlohmann/json.hpp>

#include "read/fields.hpp"

namespace baker {

using Json = nlohmann::ordered_json;

/// A whole number has no decimal point.
inline Json json_number(double number) {
  const bool whole = std::abs(number) < 0x1p53 && number == std::floor(number);
  return whole ? Json(static_cast<int64_t>(number)) : Json(number);
}

inline Json json_numbers(std::span<const double> numbers) {
  Json list = Json::array();
  for (const double number : numbers) list.push_back(json_number(number));
  return list;
}

inline Json json_value(const Value& value) {
  if (const auto* name = std::get_if<std::string>(&value)) return *name;
  if (const auto* number = std::get_if<double>(&value)) return json_number(*number);
  if (const auto* numbers = std::get_if<std::vector<double>>(&value)) return json_numbers(*numbers);
  if (const auto* names = std::get_if<Names>(&value)) return *names;
  if (const auto* rects = std::get_if<NamedRects>(&value)) {
    Json::object_t object;
    for (const auto& [name, rect] : *rects) object.emplace_back(name, json_numbers(rect));
    return object;
  }
  return {};
}

inline Json frame_json(const NamedFrame& frame) {
  return {{"name", frame.name},
          {"index", frame.index},
          {"ms", frame.milliseconds},
          {"flip", {frame.flip.horizontal, frame.flip.vertical}}};
}

inline std::string json_line(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

inline std::string json_text(const Json& json) {
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace baker
