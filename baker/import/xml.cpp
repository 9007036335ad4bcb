// read_xml() keeps no line numbers and accepts malformed files, so this calls the parser that
// PropertyTree bundles and builds each entry's ptree from its node. One ptree at a time also keeps
// memory small for files with very many entries.
#include "import/xml.hpp"

#include <algorithm>
#include <boost/property_tree/detail/rapidxml.hpp>
#include <boost/property_tree/ptree.hpp>

#include "import/xml_nesting.hpp"
#include "import/xml_text.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

namespace rapidxml = boost::property_tree::detail::rapidxml;
using boost::property_tree::ptree;
using Node = rapidxml::xml_node<char>;

std::string_view name_of(const rapidxml::xml_base<char>& item) {
  return {item.name(), item.name_size()};
}

std::string_view value_of(const rapidxml::xml_base<char>& item) {
  return {item.value(), item.value_size()};
}

/// Keyed by lower-case name.
ptree attributes_of(const Node& node) {
  ptree attributes;
  for (const auto* item = node.first_attribute(); item != nullptr; item = item->next_attribute()) {
    const std::string name = fold_case(name_of(*item));
    if (attributes.count(name) != 0) {
      throw Error("malformed XML: the attribute {} is repeated; remove one", excerpt(name));
    }
    attributes.push_back({name, ptree()})->second.data() = decode_xml_attribute(value_of(*item));
  }
  return attributes;
}

/// The text of a node that is no element.
std::string text_of(const Node& node) {
  return node.type() == rapidxml::node_cdata ? std::string(value_of(node))
                                             : decode_xml_text(value_of(node));
}

void require_bare_element(const Node& node) {
  if (node.type() != rapidxml::node_element) {
    throw Error("the text {} lies outside any tag; remove it, or add the missing '<'",
                excerpt(trim(value_of(node))));
  }
  for (const Node* child = node.first_node(); child != nullptr; child = child->next_sibling()) {
    if (child->type() == rapidxml::node_element || !trim(text_of(*child)).empty()) {
      throw Error(
          "the element {} has content, which would be lost; give it only attributes, and "
          "end its tag with '/>'",
          excerpt(name_of(node)));
    }
  }
}

}  // namespace

std::optional<std::string_view> XmlEntry::optional(std::string_view attribute) const {
  const auto found = attributes_.find(std::string(attribute));
  if (found == attributes_.not_found()) return std::nullopt;
  return trim(found->second.data());
}

std::string_view XmlEntry::required(std::string_view attribute) const {
  const std::string_view value = optional(attribute).value_or("");
  if (value.empty()) {
    throw Error("the attribute '{}' of {} is missing or empty; add it", attribute, excerpt(name_));
  }
  return value;
}

void XmlEntry::warn_of_others(std::initializer_list<std::string_view> known,
                              const std::filesystem::path& file, Diagnostics& diagnostics) const {
  for (const auto& [name, value] : attributes_) {
    if (std::ranges::find(known, name) != known.end()) continue;
    diagnostics.warning({file, line_}, "the unknown attribute {} is ignored; correct or remove it",
                        excerpt(name));
  }
}

struct XmlDocument::Parsed {
  explicit Parsed(const TextFile& source) : file(source), buffer(source.text) {}

  /// Counts in the original text, since parsing overwrites the buffer.
  uint32_t lines_between(const char* from, const char* to) const {
    const char* original = file.text.data();
    return static_cast<uint32_t>(
        std::count(original + (from - buffer.data()), original + (to - buffer.data()), '\n'));
  }

  uint32_t line_at(const char* position) const {
    return 1 + lines_between(buffer.data(), position);
  }
  const Node& root() const { return *document.first_node(); }

  const TextFile& file;
  std::string buffer;
  rapidxml::xml_document<char> document;
};

XmlDocument::XmlDocument(const TextFile& file) : parsed_(std::make_unique<Parsed>(file)) {
  check_nesting(file);
  try {
    parsed_->document
        .parse<rapidxml::parse_validate_closing_tags | rapidxml::parse_trim_whitespace |
               rapidxml::parse_no_string_terminators | rapidxml::parse_no_entity_translation>(
            parsed_->buffer.data());
  } catch (const rapidxml::parse_error& problem) {
    throw LocatedError({file.path, parsed_->line_at(problem.where<char>())},
                       "malformed XML: {}; check the tags and quotes here", problem.what());
  }
  const Node* root = parsed_->document.first_node();
  if (root == nullptr || root->type() != rapidxml::node_element) {
    throw LocatedError({file.path, 1}, "the XML has no root element; put the entries in <sprites>");
  }
  if (const Node* extra = root->next_sibling()) {
    const bool is_element = extra->type() == rapidxml::node_element;
    throw LocatedError(
        {file.path, parsed_->line_at(is_element ? extra->name() : extra->value())},
        "malformed XML: there is a second root; put every entry in one root element");
  }
}

XmlDocument::~XmlDocument() = default;

const std::filesystem::path& XmlDocument::path() const { return parsed_->file.path; }
std::string XmlDocument::root_name() const { return std::string(name_of(parsed_->root())); }
uint32_t XmlDocument::root_line() const { return parsed_->line_at(parsed_->root().name()); }

bool XmlDocument::any_entry_has(std::string_view attribute) const {
  for (const Node* node = parsed_->root().first_node(); node != nullptr;
       node = node->next_sibling()) {
    if (node->first_attribute(attribute.data(), attribute.size(), false) != nullptr) return true;
  }
  return false;
}

void XmlDocument::for_each_entry(Diagnostics& diagnostics,
                                 const std::function<void(const XmlEntry&)>& visit) const {
  const char* counted_to = parsed_->buffer.data();
  uint32_t line = 1;
  for (const Node* node = parsed_->root().first_node(); node != nullptr;
       node = node->next_sibling()) {
    const char* start = node->type() == rapidxml::node_element ? node->name() : node->value();
    line += parsed_->lines_between(std::exchange(counted_to, start), start);
    diagnostics.attempt(path(), line, [&] {
      require_bare_element(*node);
      visit(XmlEntry(std::string(name_of(*node)), line, attributes_of(*node)));
    });
  }
}

}  // namespace baker
