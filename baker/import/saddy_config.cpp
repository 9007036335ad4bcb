// Saddy's <globalconfig>: a list of atlases and fonts.
#include "import/fields.hpp"
#include "import/importer.hpp"
#include "model/text.hpp"
#include "syntax/xml.hpp"

namespace baker {
namespace {

/// A mistyped root must be an error, or the file would be passed over as another program's. So half
/// of the root's name will do, with an entry of the right kind after it.
bool claims_saddy_config(const Glance& glance) {
  if (glance.xml_root == "globalconfig") return true;
  if (!contains(glance.xml_root, "glob") && !contains(glance.xml_root, "conf")) return false;
  const std::string_view entry = glance.second_tag();
  const std::string_view rest(entry.data(), glance.ascii.data() + glance.ascii.size());
  return (entry == "config" || entry == "font") && contains(rest.substr(0, rest.find('>')), "file");
}

Document read_saddy_config(Source& source) {
  const XmlDocument xml(source.xml_text());
  const XmlElement root = xml.root();
  if (!root.is("globalconfig")) {
    throw LocatedError(
        root.location(),
        "the root is {}, but its entries name files; rename the root to <globalconfig>",
        excerpt(root.name()));
  }
  Document document;
  document.is_atlas = false;
  root.for_each_child(source.diagnostics, [&](const XmlElement& entry) {
    entry.require_empty();
    if (!entry.is("config") && !entry.is("font")) {
      source.diagnostics.warning(entry.location(),
                                 "the unknown element {} is ignored; use <config> or <font>",
                                 excerpt(entry.name()));
      return;
    }
    entry.warn_of_others({"name", "file"}, source.diagnostics);
    Link link{checked_name(entry.required("name")),
              {std::string(entry.required("file")), entry.line()}};
    (entry.is("font") ? document.fonts : document.atlases).push_back(std::move(link));
  });
  return document;
}

}  // namespace

const Importer saddy_config{".xml", claims_saddy_config, read_saddy_config};

}  // namespace baker
