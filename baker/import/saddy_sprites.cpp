// Saddy's <sprites>: an element for each sprite, named after it.
#include "import/fields.hpp"
#include "import/importer.hpp"
#include "model/text.hpp"
#include "syntax/xml.hpp"

namespace baker {
namespace {

bool claims_saddy_sprites(const Glance& glance) {
  // Without a tag to go by, it may be an atlas that was emptied or never fetched.
  if (glance.xml_root.empty()) return glance.extension == ".xml";
  return glance.xml_root == "sprites" || glance.has("texrect");
}

DescribedSprite read_entry(const XmlElement& entry) {
  DescribedSprite sprite;
  sprite.name = checked_name(entry.name());
  sprite.line = entry.line();
  sprite.size = size_from(Numbers(entry.required("size"), "size").expect(2, "width;height"), 0);
  sprite.region.rect =
      rect_from(Numbers(entry.required("texrect"), "texrect").expect(4, "x;y;width;height"), 1);
  if (const auto index = entry.optional("index")) {
    sprite.index = Numbers(*index, "index").expect(1, "one whole number").whole(0);
  }
  if (const auto key = entry.optional("transparent")) sprite.key = parse_key(*key);
  sprite.obeys_key_order = true;
  return sprite;
}

Document read_saddy_sprites(Source& source) {
  const XmlDocument xml(source.xml_text());
  const XmlElement root = xml.root();
  if (!root.is("sprites") && root.any_child_has("texrect")) {
    throw LocatedError(root.location(),
                       "the root is {}, but its entries have texrect; rename the root to <sprites>",
                       excerpt(root.name()));
  }
  if (!root.is("sprites")) {
    throw NotADescription(root.location(), "the XML root is {}; rename it to <sprites>",
                          excerpt(root.name()));
  }
  Document document;
  document.repeated_sprite = Winner::last;
  root.for_each_child(source.diagnostics, [&](const XmlElement& entry) {
    entry.require_empty();
    entry.warn_of_others({"texture", "size", "texrect", "index", "transparent"},
                         source.diagnostics);
    const uint32_t sheet =
        document.sheet_at({std::string(entry.required("texture")), entry.line()});
    document.sprites.push_back(read_entry(entry));
    document.sprites.back().sheet = sheet;
  });
  return document;
}

}  // namespace

const Importer saddy_sprites{".xml", claims_saddy_sprites, read_saddy_sprites};

}  // namespace baker
