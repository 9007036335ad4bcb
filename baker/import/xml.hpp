#pragma once

#include <boost/property_tree/ptree.hpp>
#include <functional>
#include <initializer_list>
#include <memory>
#include <optional>

#include "import/text_file.hpp"
#include "model/diagnostics.hpp"

namespace baker {

struct ParsedXml;

/// An element of an XmlDocument, which must outlive it. Names of elements and attributes match in
/// any letter case; pass them in lower case. Malformed content throws an Error.
class XmlElement {
 public:
  std::string_view name() const;
  bool is(std::string_view lower_case_name) const;
  uint32_t line() const;
  Location location() const;

  std::optional<std::string_view> optional(std::string_view attribute) const;
  /// Throws an Error if the attribute is missing or blank.
  std::string_view required(std::string_view attribute) const;
  void warn_of_others(std::initializer_list<std::string_view> known,
                      Diagnostics& diagnostics) const;

  /// What lies directly inside, other than elements.
  std::string text() const;
  /// Throws an Error if anything lies inside, for a format that would have no use for it.
  void require_empty() const;
  bool any_child_has(std::string_view attribute) const;

  /// Reports stray text, and an Error from `visit`, at its line and goes on.
  void for_each_child(Diagnostics& diagnostics,
                      const std::function<void(const XmlElement&)>& visit) const;

 private:
  friend class XmlDocument;
  XmlElement(const ParsedXml& document, const void* node);

  const ParsedXml* document_;
  const void* node_;
  boost::property_tree::ptree attributes_;  ///< By lower-case name.
};

class XmlDocument {
 public:
  /// Throws a LocatedError for malformed XML.
  explicit XmlDocument(TextFile file);
  ~XmlDocument();

  XmlElement root() const;

 private:
  std::unique_ptr<ParsedXml> parsed_;
};

}  // namespace baker
