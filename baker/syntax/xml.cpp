// read_xml() keeps no line numbers and accepts malformed files, so this calls the parser that
// PropertyTree bundles and builds each element's ptree from its node. One ptree at a time also
// keeps memory small for files with very many entries.
#include "syntax/xml.hpp"

#include <algorithm>
#include <boost/property_tree/detail/rapidxml.hpp>
#include <deque>

#include "model/text.hpp"
#include "syntax/values.hpp"
#include "syntax/xml_nesting.hpp"
#include "syntax/xml_text.hpp"

namespace baker {
namespace {

namespace rapidxml = boost::property_tree::detail::rapidxml;
using boost::property_tree::ptree;
using Node = rapidxml::xml_node<char>;

const Node& as_node(const void* node) { return *static_cast<const Node*>(node); }
bool is_element(const Node& node) { return node.type() == rapidxml::node_element; }

std::string_view name_of(const rapidxml::xml_base<char>& item) {
  return {item.name(), item.name_size()};
}
std::string_view value_of(const rapidxml::xml_base<char>& item) {
  return {item.value(), item.value_size()};
}

double one_number(std::string_view text, std::string_view what) {
  return Numbers(text, what).expect(1, "one number, such as 2.5").decimal(0);
}

}  // namespace

/// The parser points into the text, and with these flags leaves it as it is.
struct ParsedXml {
  static constexpr int flags = rapidxml::parse_validate_closing_tags |
                               rapidxml::parse_trim_whitespace | rapidxml::parse_non_destructive;

  explicit ParsedXml(TextFile source) : file(std::move(source)), lines(file.text) {}

  uint32_t line_of(const Node& node) const {
    return lines.line_at(is_element(node) ? node.name() : node.value());
  }

  void require_element(const Node& node) const {
    if (is_element(node)) return;
    throw LocatedError({file.path, line_of(node)},
                       "the text {} lies outside any tag; remove it, or add the missing '<'",
                       excerpt(trim(value_of(node))));
  }

  TextFile file;
  LineFinder lines;
  rapidxml::xml_document<char> tree;
  mutable std::deque<std::string>
      decoded;  ///< Holds the results of text() that are no part of `file`.
};

XmlElement::XmlElement(const ParsedXml& document, const void* node) : document_(&document) {
  move_to(node);
}

void XmlElement::move_to(const void* node) {
  node_ = node;
  const auto* item = as_node(node).first_attribute();
  if (!attributes_ && item == nullptr) return;
  if (!attributes_) attributes_ = std::make_unique<ptree>();

  auto same = attributes_->begin();
  for (; item != nullptr && same != attributes_->end() && is_same_key(same->first, name_of(*item));
       item = item->next_attribute(), ++same) {
    same->second.data() = decode_xml_attribute(value_of(*item));
  }
  attributes_->erase(same, attributes_->end());
  for (; item != nullptr; item = item->next_attribute()) {
    const std::string name = fold_case(name_of(*item));
    if (attributes_->count(name) != 0) {
      throw Error("malformed XML: the attribute {} is repeated; remove one", excerpt(name));
    }
    attributes_->push_back({name, ptree()})->second.data() = decode_xml_attribute(value_of(*item));
  }
}

std::string_view XmlElement::name() const { return name_of(as_node(node_)); }
bool XmlElement::is(std::string_view wanted) const { return is_same_key(name(), wanted); }
uint32_t XmlElement::line() const { return document_->line_of(as_node(node_)); }
Location XmlElement::location() const { return {document_->file.path, line()}; }

std::optional<std::string_view> XmlElement::optional(std::string_view attribute) const {
  if (!attributes_) return std::nullopt;
  for (const auto& [name, value] : *attributes_) {
    if (is_same_key(name, attribute)) return trim(value.data());
  }
  return std::nullopt;
}

std::string_view XmlElement::required(std::string_view attribute) const {
  const std::string_view value = optional(attribute).value_or("");
  if (value.empty()) {
    throw Error("the attribute '{}' of {} is missing or empty; add it", attribute, excerpt(name()));
  }
  return value;
}

double XmlElement::number(std::string_view attribute) const {
  return one_number(required(attribute), attribute);
}

double XmlElement::number_or(std::string_view attribute, double absent) const {
  const std::string_view text = optional(attribute).value_or("");
  return text.empty() ? absent : one_number(text, attribute);
}

int32_t XmlElement::whole(std::string_view attribute) const {
  return Numbers(required(attribute), attribute).expect(1, "one whole number").integral(0);
}

bool XmlElement::flag(std::string_view attribute) const {
  const std::string_view text = optional(attribute).value_or("");
  if (text.empty()) return false;
  if (const std::optional<bool> value = parse_boolean(text)) return *value;
  throw Error("{} is {}; write true or false", attribute, excerpt(text));
}

void XmlElement::warn_of_others(std::initializer_list<std::string_view> known,
                                Diagnostics& diagnostics) const {
  if (!attributes_) return;
  for (const auto& [name, value] : *attributes_) {
    if (std::ranges::find(known, name) != known.end()) continue;
    diagnostics.warning(location(), "the unknown attribute {} is ignored; correct or remove it",
                        excerpt(name));
  }
}

std::string_view XmlElement::text() const {
  const Node* first = as_node(node_).first_node();
  if (first == nullptr) return {};
  if (first->type() == rapidxml::node_data && first->next_sibling() == nullptr &&
      value_of(*first).find('&') == std::string_view::npos) {
    return value_of(*first);
  }
  std::string text;
  for (const Node* child = as_node(node_).first_node(); child != nullptr;
       child = child->next_sibling()) {
    if (child->type() == rapidxml::node_cdata) text += value_of(*child);
    if (child->type() == rapidxml::node_data) text += decode_xml_text(value_of(*child));
  }
  return document_->decoded.emplace_back(std::move(text));
}

void XmlElement::require_empty() const {
  bool has_content = !trim(text()).empty();
  for (const Node* child = as_node(node_).first_node(); child != nullptr;
       child = child->next_sibling()) {
    has_content = has_content || is_element(*child);
  }
  if (!has_content) return;
  throw Error(
      "the element {} has content, which would be lost; give it only attributes, and end its tag "
      "with '/>'",
      excerpt(name()));
}

bool XmlElement::any_child_has(std::string_view attribute) const {
  for (const Node* child = as_node(node_).first_node(); child != nullptr;
       child = child->next_sibling()) {
    if (child->first_attribute(attribute.data(), attribute.size(), false) != nullptr) return true;
  }
  return false;
}

std::optional<XmlElement> XmlElement::element_at(const void* node) const {
  if (node == nullptr) return std::nullopt;
  document_->require_element(as_node(node));
  return XmlElement(*document_, node);
}

std::optional<XmlElement> XmlElement::first_child() const {
  return element_at(as_node(node_).first_node());
}

std::optional<XmlElement> XmlElement::next_sibling() const {
  return element_at(as_node(node_).next_sibling());
}

void XmlElement::for_each_child(Diagnostics& diagnostics,
                                const std::function<void(const XmlElement&)>& visit) const {
  XmlElement element(*document_, static_cast<const Node*>(&document_->tree));
  for (const Node* child = as_node(node_).first_node(); child != nullptr;
       child = child->next_sibling()) {
    diagnostics.attempt(document_->file.path, document_->line_of(*child), [&] {
      document_->require_element(*child);
      element.move_to(child);
      visit(element);
    });
  }
}

XmlDocument::XmlDocument(TextFile file) : parsed_(std::make_unique<ParsedXml>(std::move(file))) {
  const std::filesystem::path& path = parsed_->file.path;
  if (!trim(parsed_->file.text).starts_with('<')) {
    throw LocatedError(
        {path, 1}, "this is not XML, as it does not start with a tag; correct or rename the file");
  }
  check_nesting(parsed_->file);
  try {
    parsed_->tree.parse<ParsedXml::flags>(parsed_->file.text.data());
  } catch (const rapidxml::parse_error& problem) {
    throw LocatedError({path, parsed_->lines.line_at(problem.where<char>())},
                       "malformed XML: {}; check the tags and quotes here", problem.what());
  }
  const Node* root = parsed_->tree.first_node();
  if (root == nullptr || !is_element(*root)) {
    throw LocatedError({path, 1}, "the XML has no root element; put the entries in <sprites>");
  }
  if (const Node* extra = root->next_sibling()) {
    throw LocatedError(
        {path, parsed_->line_of(*extra)},
        "malformed XML: there is a second root; put every entry in one root element");
  }
}

XmlDocument::~XmlDocument() = default;

XmlElement XmlDocument::root() const { return {*parsed_, parsed_->tree.first_node()}; }

}  // namespace baker
