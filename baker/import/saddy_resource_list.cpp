// Saddy's JSON resource list: textures, atlases and fonts, among sounds, animations and schemas.
#include "import/fields.hpp"
#include "import/importer.hpp"
#include "import/saddy_json.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

bool claims_saddy_resource_list(const Glance& glance) {
  return glance.is_json('[') && glance.has("\"sad::") && glance.has("\"filename\"");
}

void read_entry(JsonValue entry, Document& document) {
  const std::string type = fold_case(trim(entry["type"].text()));
  if (type == "sad::resource::textureatlasfile") {
    document.listed.push_back(saddy_path(entry["filename"]));
  } else if (type == "sad::freetype::font") {
    std::string name = required_name(entry["name"].text());
    WrittenPath path = saddy_path(entry["filename"]);
    document.fonts.push_back({std::move(name), std::move(path)});
  } else if (type == "sad::texture") {
    DescribedSprite sprite;
    sprite.name = required_name(entry["name"].text());
    sprite.line = entry.line();
    sprite.key = saddy_key(entry);
    sprite.sheet = document.sheet_at(saddy_path(entry["filename"]));
    document.sprites.push_back(std::move(sprite));
  } else {
    ++document.other_entries;
  }
}

Document read_saddy_resource_list(Source& source) {
  const JsonDocument json(source.text());
  bool is_list = false;
  for (const JsonValue entry : json.root()) {
    is_list = is_list || (entry.find("type") && entry.find("filename"));
  }
  if (!is_list) {
    throw NotADescription(
        json.root().location(),
        "this is no Saddy resource list, whose entries have 'type' and 'filename'");
  }
  Document document;
  document.repeated_sprite = Winner::last;
  json.root().for_each(source.diagnostics, [&](JsonValue entry) { read_entry(entry, document); });
  document.is_atlas = !document.sprites.empty();
  return document;
}

}  // namespace

const Importer saddy_resource_list{".json", claims_saddy_resource_list, read_saddy_resource_list};

}  // namespace baker
