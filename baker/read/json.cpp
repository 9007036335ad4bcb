#include "read/json.hpp"

#include <cmath>
#include <span>

namespace baker {
namespace {

Json json_numbers(std::span<const double> numbers) {
  Json::array_t list;
  list.reserve(numbers.size());
  for (const double number : numbers) list.push_back(json_number(number));
  return list;
}

}  // namespace

Json json_number(double number) {
  const bool whole = std::abs(number) < 0x1p53 && number == std::floor(number);
  return whole ? Json(static_cast<int64_t>(number)) : Json(number);
}

Json json_value(const Value& value) {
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

Json json_object(size_t members) {
  Json json = Json::object();
  json.get_ref<Json::object_t&>().reserve(members);
  return json;
}

std::string json_line(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void JsonWriter::member(std::string_view key, const Json& value) {
  start_value(key);
  text_ += json_line(value);
}

void JsonWriter::list(std::string_view key, const Fill& fill) {
  start_value(key);
  nest('[', fill, ']');
}

void JsonWriter::item(const Json& value) { member("", value); }

void JsonWriter::object(const Fill& fill) {
  start_value("");
  nest('{', fill, '}');
}

std::string JsonWriter::finish() && { return std::move(text_ += "\n}\n"); }

void JsonWriter::start_value(std::string_view key) {
  if (text_.back() != '{' && text_.back() != '[') text_ += ',';
  start_line();
  if (!key.empty()) text_.append("\"").append(key).append("\": ");
}

void JsonWriter::nest(char opening, const Fill& fill, char closing) {
  text_ += opening;
  ++depth_;
  fill();
  --depth_;
  if (text_.back() != opening) start_line();
  text_ += closing;
}

void JsonWriter::start_line() { text_.append("\n").append(2 * depth_, ' '); }

}  // namespace baker
