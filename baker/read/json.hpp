#pragma once

#include <functional>
#include <nlohmann/json.hpp>

#include "read/value.hpp"

namespace baker {

using Json = nlohmann::ordered_json;

/// A whole number has no decimal point.
Json json_number(double number);
Json json_value(const Value& value);

/// An empty object with room for so many members. One that outgrows its room copies them all.
Json json_object(size_t members);

std::string json_line(const Json& json);

/// Writes an object as text, with a line for each value that it is given. As one tree, a large
/// file's records would take many times the memory of their text.
class JsonWriter {
 public:
  using Fill = std::function<void()>;

  /// A member of the object that is being filled. Its key must need no escapes.
  void member(std::string_view key, const Json& value);
  /// A member that is a list, to which `fill` adds items.
  void list(std::string_view key, const Fill& fill);

  /// An item of the list that is being filled.
  void item(const Json& value);
  /// An item that is an object, to which `fill` adds members.
  void object(const Fill& fill);

  std::string finish() &&;

 private:
  void start_value(std::string_view key);
  void nest(char opening, const Fill& fill, char closing);
  void start_line();

  std::string text_ = "{";
  size_t depth_ = 1;
};

}  // namespace baker
