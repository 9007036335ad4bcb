#include "read/value.hpp"

#include <fmt/ranges.h>

#include "read/spelling.hpp"

namespace baker {

Value name_or_names(Names names) {
  if (names.size() > 1) return names;
  return names.empty() ? Value() : Value(std::move(names.front()));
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

}  // namespace baker
