#include "syntax/json.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "model/text.hpp"
#include "syntax/values.hpp"

namespace baker {
namespace {

constexpr std::array kind_names{"null",     "true or false", "a number",
                                "a string", "an array",      "an object"};

}  // namespace

JsonKind JsonValue::kind() const { return document_->nodes_[position_].kind; }
uint32_t JsonValue::line() const { return document_->nodes_[position_].line; }
Location JsonValue::location() const { return {document_->path_, line()}; }
std::string_view JsonValue::key() const {
  return document_->text_of(document_->nodes_[position_].key);
}
std::string_view JsonValue::stored_text() const {
  return document_->text_of(document_->nodes_[position_].text);
}

JsonValue::Iterator JsonValue::begin() const { return Iterator({*document_, position_ + 1}); }
JsonValue::Iterator JsonValue::end() const {
  return Iterator({*document_, document_->nodes_[position_].end});
}

bool JsonValue::empty() const { return begin() == end(); }

JsonValue::Iterator& JsonValue::Iterator::operator++() { return *this = value_.end(); }

void JsonValue::fail(std::string_view expected) const {
  const std::string actual = kind() == JsonKind::string ? excerpt(printable(stored_text()))
                             : kind() == JsonKind::number
                                 ? fmt::to_string(number())
                                 : kind_names.at(static_cast<size_t>(kind()));
  throw LocatedError(location(), "{} is {}; write {}", key().empty() ? "the value" : excerpt(key()),
                     actual, expected);
}

JsonValue JsonValue::as(JsonKind wanted) const {
  if (kind() != wanted) fail(kind_names.at(static_cast<size_t>(wanted)));
  return *this;
}

std::optional<JsonValue> JsonValue::find(std::string_view name) const {
  if (kind() != JsonKind::object) return std::nullopt;
  std::optional<JsonValue> found;
  for (const JsonValue member : *this) {
    if (is_same_key(member.key(), name)) found = member;
  }
  return found && found->kind() != JsonKind::null ? found : std::nullopt;
}

JsonValue JsonValue::operator[](std::string_view name) const {
  if (const auto found = as(JsonKind::object).find(name)) return *found;
  throw LocatedError(location(), "{} has no '{}'; add it",
                     key().empty() ? "the entry" : excerpt(key()), name);
}

std::string JsonValue::text() const {
  if (kind() == JsonKind::number) return fmt::to_string(number());
  if (contains(as(JsonKind::string).stored_text(), {"\0", 1})) fail("it without \\u0000");
  return std::string(stored_text());
}

double JsonValue::number() const {
  if (kind() == JsonKind::number) return document_->nodes_[position_].number;
  try {
    return Numbers(stored_text(), "").expect(1, "").decimal(0);
  } catch (const Error&) {
    fail("a number");
  }
}

int32_t JsonValue::whole() const {
  const double value = number();
  if (value != std::floor(value) || std::abs(value) > INT32_MAX) fail("a whole number below 2^31");
  return static_cast<int32_t>(value);
}

bool JsonValue::boolean() const {
  if (kind() == JsonKind::boolean || kind() == JsonKind::number) {
    return document_->nodes_[position_].number != 0;
  }
  if (const std::optional<bool> value = parse_boolean(stored_text())) return *value;
  fail("true or false");
}

}  // namespace baker
