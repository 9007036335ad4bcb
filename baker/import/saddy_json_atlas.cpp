// Saddy's JSON atlas: one image, and an entry for each sprite.
#include "import/fields.hpp"
#include "import/importer.hpp"
#include "import/rounding.hpp"
#include "import/saddy_json.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

bool claims_saddy_json_atlas(const Glance& glance) {
  return glance.is_json('{') && ((glance.has("\"resource\"") && glance.has("\"file\"")) ||
                                 (glance.has("\"atlas\"") && glance.has("\"texrect\"")));
}

Size read_drawn_size(JsonValue size, Rounding& rounding) {
  if (size.kind() == JsonKind::object) {
    return rounding.size(size["width"].number(), size["height"].number(), size.line());
  }
  const std::string text = size.text();
  const Numbers numbers = Numbers(text, "size").expect(2, "width;height");
  return rounding.size(numbers.decimal(0), numbers.decimal(1), size.line());
}

/// The corners go clockwise from the top left, and p2 and p4 may be left out.
Rect read_corners(JsonValue corners, Rounding& rounding) {
  const auto point = [](JsonValue corner) {
    return std::pair(corner["x"].number(), corner["y"].number());
  };
  const auto [left, top] = point(corners["p1"]);
  const auto [right, bottom] = point(corners["p3"]);
  const auto p2 = corners.find("p2");
  const auto p4 = corners.find("p4");
  if ((p2 && point(*p2) != std::pair(right, top)) ||
      (p4 && point(*p4) != std::pair(left, bottom))) {
    throw Error(
        "the corners of texrect make no upright rectangle; give them clockwise from the top left");
  }
  return rounding.rect(left, top, right - left, bottom - top, corners.line());
}

Rect read_rect(JsonValue rect, Rounding& rounding) {
  if (rect.kind() == JsonKind::object) return read_corners(rect, rounding);
  const std::string text = rect.text();
  const Numbers numbers = Numbers(text, "texrect").expect(4, "x;y;width;height");
  return rounding.rect(numbers.decimal(0), numbers.decimal(1), numbers.decimal(2),
                       numbers.decimal(3), rect.line());
}

/// Any two of the image, the key "atlas" and an entry of the right kind will do. A misspelt key is
/// then an error, and the file is not passed over as another program's.
bool is_atlas(JsonValue root) {
  const bool has_image = root.find("resource") && root.find("file");
  for (const JsonValue member : root) {
    if (member.kind() != JsonKind::array) continue;
    const bool is_named_so = fold_case(member.key()) == "atlas";
    const bool has_entry = !member.empty() && (*member.begin()).find("texrect");
    if (has_image ? is_named_so || has_entry : is_named_so && has_entry) return true;
  }
  return false;
}

Document read_saddy_json_atlas(Source& source) {
  const JsonDocument json(source.text());
  const JsonValue root = json.root();
  if (!is_atlas(root)) {
    throw NotADescription(
        root.location(),
        "this is no Saddy atlas, which has 'resource', 'file' and an array 'atlas'");
  }
  const JsonValue entries = root["atlas"].as(JsonKind::array);
  const std::string resource = root.find("resource") ? root["resource"].text() : "";

  Document document;
  document.repeated_sprite = Winner::last;
  document.sheets.push_back(
      {.path = saddy_path(root["file"]), .drawn_without_sprites = entries.empty()});
  Rounding rounding(source.path, source.diagnostics);
  entries.for_each(source.diagnostics, [&](JsonValue entry) {
    DescribedSprite sprite;
    sprite.name = required_name(entry["name"].text());
    if (sprite.name == resource) {
      throw Error(
          "the sprite {} has the name of the atlas's resource, which the engine refuses; rename "
          "one",
          excerpt(resource));
    }
    sprite.line = entry.line();
    sprite.size = read_drawn_size(entry["size"], rounding);
    sprite.region.rect = read_rect(entry["texrect"], rounding);
    sprite.key = saddy_key(entry);
    document.sprites.push_back(std::move(sprite));
  });
  return document;
}

}  // namespace

const Importer saddy_json_atlas{".json", claims_saddy_json_atlas, read_saddy_json_atlas};

}  // namespace baker
