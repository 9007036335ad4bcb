// JSON in which each value knows its line, and an object's members keep their order and repeats.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/diagnostics.hpp"
#include "syntax/text_file.hpp"

namespace baker {

class JsonDocument;

enum class JsonKind : uint8_t { null, boolean, number, string, array, object };

/// A value of a JsonDocument, which must outlive it. Asking a value for what it is not throws a
/// LocatedError that names it.
class JsonValue {
 public:
  class Iterator;

  JsonKind kind() const;
  uint32_t line() const;
  Location location() const;
  /// Its name in its object. Empty in an array.
  std::string_view key() const;

  /// The last member with that name in any letter case. Nothing if it is missing or null, or if
  /// this is no object.
  std::optional<JsonValue> find(std::string_view name) const;
  /// Throws if there is none.
  JsonValue operator[](std::string_view name) const;

  /// These forgive quotes: "2" is a number, "true" a boolean, and 2 a text.
  std::string text() const;
  double number() const;
  int32_t whole() const;
  bool boolean() const;

  /// Throws unless it is of that kind.
  JsonValue as(JsonKind wanted) const;
  /// The members of an object, or the elements of an array.
  Iterator begin() const;
  Iterator end() const;
  /// Whether it has no members or elements, as a number or a string never has.
  bool empty() const;

  /// Reports an Error from `visit` at the child's line, and goes on.
  template <class Visit>
  void for_each(Diagnostics& diagnostics, Visit visit) const;

 private:
  friend class JsonDocument;
  JsonValue(const JsonDocument& document, uint32_t position)
      : document_(&document), position_(position) {}

  std::string_view stored_text() const;
  [[noreturn]] void fail(std::string_view expected) const;

  const JsonDocument* document_;
  uint32_t position_;
};

class JsonValue::Iterator {
 public:
  explicit Iterator(JsonValue value) : value_(value) {}
  JsonValue operator*() const { return value_; }
  Iterator& operator++();
  bool operator==(const Iterator& other) const {
    return value_.position_ == other.value_.position_;
  }

 private:
  JsonValue value_;
};

class JsonDocument {
 public:
  /// Throws a LocatedError for malformed JSON. Comments are allowed.
  explicit JsonDocument(const TextFile& file);

  /// Throws the same, but keeps no values, and so needs no memory for them.
  static void check(const TextFile& file);

  JsonValue root() const { return {*this, 0}; }

 private:
  friend class JsonValue;
  class Builder;
  JsonDocument() = default;

  /// A part of `strings_`.
  struct Stretch {
    uint32_t start = 0, length = 0;
  };

  /// The values lie in the order of the text, so each one's children follow it.
  struct Node {
    JsonKind kind = JsonKind::null;
    uint32_t line = 0;
    uint32_t end = 0;  ///< The position after its last descendant.
    Stretch key, text;
    double number = 0;
  };

  std::string_view text_of(Stretch stretch) const {
    return std::string_view(strings_).substr(stretch.start, stretch.length);
  }

  std::filesystem::path path_;
  std::vector<Node> nodes_;
  std::string strings_;
};

template <class Visit>
void JsonValue::for_each(Diagnostics& diagnostics, Visit visit) const {
  for (const JsonValue child : *this) {
    diagnostics.attempt(document_->path_, child.line(), [&] { visit(child); });
  }
}

}  // namespace baker
