#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/digest.hpp"

namespace baker {

/// Collects all that a piece of work depends on, to name its result by.
class Key {
 public:
  /// `kind` keeps the keys of different kinds of work apart.
  explicit Key(std::string_view kind) : bytes_(kind) {}

  template <class... Values>
  Key& add(const Values&... values) {
    (append(values), ...);
    return *this;
  }

  Digest digest() const { return digest_of(std::span(bytes_)); }

 private:
  template <class T>
  void append(const T& value) {
    static_assert(std::has_unique_object_representations_v<T> || std::is_same_v<T, double>,
                  "padding bytes would make equal values differ");
    bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
  }

  template <class T>
  void append(const std::optional<T>& value) {
    append(value.has_value());
    if (value) append(*value);
  }

  std::string bytes_;
};

}  // namespace baker
