#pragma once

#include <boost/property_tree/ptree.hpp>
#include <functional>
#include <initializer_list>
#include <memory>
#include <optional>

#include "model/diagnostics.hpp"
#include "syntax/text_file.hpp"

namespace baker {

struct ParsedXml;

/// An element of an XmlDocument, which must outlive it. Names of elements and attributes match in
/// any letter case. Malformed content throws an Error.
class XmlElement {
 public:
  std::string_view name() const;
  bool is(std::string_view wanted) const;
  uint32_t line() const;
  Location location() const;

  /// The attribute's value, without the spaces around it.
  std::optional<std::string_view> optional(std::string_view attribute) const;
  /// Throws an Error if the attribute is missing or blank.
  std::string_view required(std::string_view attribute) const;
  double number(std::string_view attribute) const;
  double number_or(std::string_view attribute, double absent) const;
  int32_t whole(std::string_view attribute) const;
  /// False if it is absent.
  bool flag(std::string_view attribute) const;
  /// Warns of each attribute that is not among `known`, which are in lower case.
  void warn_of_others(std::initializer_list<std::string_view> known,
                      Diagnostics& diagnostics) const;

  /// What lies directly inside, other than elements.
  std::string_view text() const;
  /// Throws an Error if anything lies inside, for a format that would have no use for it.
  void require_empty() const;
  bool any_child_has(std::string_view attribute) const;

  /// These throw a LocatedError for stray text on the way.
  std::optional<XmlElement> first_child() const;
  std::optional<XmlElement> next_sibling() const;

  /// Reports stray text, and an Error from `visit`, at its line and goes on.
  void for_each_child(Diagnostics& diagnostics,
                      const std::function<void(const XmlElement&)>& visit) const;

 private:
  friend class XmlDocument;
  XmlElement(const ParsedXml& document, const void* node);

  std::optional<XmlElement> element_at(const void* node) const;
  /// Becomes that element. Siblings tend to have the same attributes, so the entries of
  /// `attributes_` are reused.
  void move_to(const void* node);

  const ParsedXml* document_;
  const void* node_ = nullptr;  ///< The parser's node, whose header is too heavy for this one.
  /// By lower-case name. Null if there have been none.
  std::unique_ptr<boost::property_tree::ptree> attributes_;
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
