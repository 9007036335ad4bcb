// The spritemap of Adobe Animate's texture atlas: one image, and the parts that lie on it. How the
// parts move is in an Animation.json, which is not read.
#include "import/fields.hpp"
#include "import/importer.hpp"
#include "import/json_frames.hpp"
#include "import/packed_sprite.hpp"

namespace baker {
namespace {

bool claims_animate_spritemap(const Glance& glance) {
  return glance.is_json('{') && glance.has("\"atlas\"") && glance.has("\"sprites\"") &&
         glance.has("\"sprite\"") && glance.has("\"w\"");
}

Document read_animate_spritemap(Source& source) {
  const JsonDocument json(source.text());
  const JsonValue root = json.root();
  const std::optional<JsonValue> atlas = root.find("ATLAS");
  const std::optional<JsonValue> parts = atlas ? atlas->find("SPRITES") : std::nullopt;
  if (!parts || parts->empty() || !(*parts->begin()).find("SPRITE")) {
    throw NotADescription(root.location(),
                          "this is no Adobe Animate spritemap, whose 'ATLAS' has 'SPRITES'");
  }
  Document document;
  // The parts are numbered, but are no frames.
  document.has_numbered_animations = false;
  document.sheets.push_back(sheet_in_meta(root));
  Rounding rounding(source.path, source.diagnostics);
  parts->for_each(source.diagnostics, [&](JsonValue entry) {
    const JsonValue part = entry["SPRITE"];
    const std::optional<JsonValue> rotated = part.find("rotated");
    DescribedSprite sprite;
    sprite.name = required_name(part["name"].text());
    sprite.line = part.line();
    sprite.region = region_from_stored(read_json_rect(part, rounding),
                                       clockwise_if(rotated && rotated->boolean()));
    document.sprites.push_back(std::move(sprite));
  });
  return document;
}

}  // namespace

const Importer animate_spritemap{".json", claims_animate_spritemap, read_animate_spritemap};

}  // namespace baker
