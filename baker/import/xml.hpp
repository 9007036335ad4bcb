#pragma once

#include <boost/property_tree/ptree_fwd.hpp>
#include <functional>
#include <initializer_list>
#include <memory>
#include <optional>

#include "import/text_file.hpp"
#include "model/diagnostics.hpp"

namespace baker {

/// A child of the root. Attribute names match in any letter case; pass them in lower case.
class XmlEntry {
 public:
  XmlEntry(const std::string& name, uint32_t line, const boost::property_tree::ptree& attributes)
      : name_(name), line_(line), attributes_(attributes) {}

  const std::string& name() const { return name_; }
  uint32_t line() const { return line_; }

  std::optional<std::string_view> optional(std::string_view attribute) const;
  /// Throws an Error if the attribute is missing or blank.
  std::string_view required(std::string_view attribute) const;

  void warn_of_others(std::initializer_list<std::string_view> known,
                      const std::filesystem::path& file, Diagnostics& diagnostics) const;

 private:
  const std::string& name_;
  uint32_t line_;
  const boost::property_tree::ptree& attributes_;
};

/// An XML file as both Saddy formats shape it: one root, whose children have only attributes.
class XmlDocument {
 public:
  /// Throws a LocatedError for malformed XML. `file` must outlive the document.
  explicit XmlDocument(const TextFile& file);
  ~XmlDocument();

  const std::filesystem::path& path() const;
  std::string root_name() const;
  uint32_t root_line() const;
  bool any_entry_has(std::string_view attribute) const;

  /// Reports an Error from `visit` at the entry's line, and goes on.
  void for_each_entry(Diagnostics& diagnostics,
                      const std::function<void(const XmlEntry&)>& visit) const;

 private:
  struct Parsed;
  std::unique_ptr<Parsed> parsed_;
};

}  // namespace baker
