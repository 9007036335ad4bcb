// The values of an XML property list. Asking one for what it is not throws a LocatedError.
#pragma once

#include <array>

#include "syntax/xml.hpp"

namespace baker {

class PlistDictionary;

struct PlistValue {
  std::string_view key;  ///< Its own, or else that of the array that it lies in.
  XmlElement element;

  std::string_view text() const;
  /// These also take a <string>.
  double number() const;
  bool boolean() const;
  /// A string such as {1,2}, and one such as {{1,2},{3,4}}.
  std::array<double, 2> pair() const;
  std::array<double, 4> rect() const;

  std::vector<PlistValue> array() const;
  PlistDictionary dictionary() const;
};

class PlistDictionary {
 public:
  /// The last member with that key in any letter case, or null.
  const PlistValue* find(std::string_view wanted) const;
  /// Throws an Error if there is none.
  const PlistValue& operator[](std::string_view wanted) const;

  std::string_view key;             ///< The dictionary's own, for messages.
  std::vector<PlistValue> members;  ///< As written.
};

}  // namespace baker
