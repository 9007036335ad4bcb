// Starling's and Sparrow's <TextureAtlas>: one image, and a <SubTexture> for each sprite.
#include <algorithm>

#include "import/fields.hpp"
#include "import/importer.hpp"
#include "import/packed_sprite.hpp"
#include "import/rounding.hpp"
#include "model/text.hpp"
#include "syntax/xml.hpp"
#include "syntax/xml_nesting.hpp"

namespace baker {
namespace {

/// Other tools name the root after themselves, and Starling does not look at it.
bool claims_starling_xml(const Glance& glance) {
  if (glance.xml_root == "textureatlas") return true;
  if (glance.xml_root.empty() || glance.xml_root == "sprites") return false;
  const char* end = glance.ascii.data() + glance.ascii.size();
  return first_tag({first_tag(glance.ascii).data(), end}) == "subtexture";
}

/// Sparrow 1 has the short names.
double length(const XmlElement& entry, std::string_view name, std::string_view short_name) {
  return entry.number(!entry.optional(name) && entry.optional(short_name) ? short_name : name);
}

Region read_region(const XmlElement& entry, uint32_t line, Rounding& rounding) {
  const double x = entry.number("x");
  const double y = entry.number("y");
  const double width = length(entry, "width", "w");
  const Rect stored = rounding.rect(x, y, width, length(entry, "height", "h"), line);
  Region region = region_from_stored(stored, clockwise_if(entry.flag("rotated")));

  const double full_width = entry.number_or("frameWidth", 0);
  const double full_height = entry.number_or("frameHeight", 0);
  if (full_width > 0 && full_height > 0) {
    const Size full = rounding.size(full_width, full_height, line);
    const int32_t left = -rounding.pixels(entry.number_or("frameX", 0), line);
    set_trim(region, full, left, -rounding.pixels(entry.number_or("frameY", 0), line));
  }
  return region;
}

/// Adobe Animate writes a pivot on an animation's first frame only. Like Starling, this hands it to
/// each sprite without one whose name starts the same, up to the number. The longest start wins.
void share_pivots(std::vector<DescribedSprite>& sprites, const std::vector<bool>& has_pivot) {
  struct Name {
    std::string_view text;
    bool lacks_pivot = false;
    size_t sprite = 0;
  };
  if (std::ranges::adjacent_find(has_pivot, std::not_equal_to()) == has_pivot.end()) return;
  std::vector<Name> names;
  for (size_t i = 0; i < sprites.size(); ++i) {
    const std::string_view name = sprites[i].name;
    const std::string_view start = name.substr(0, name.find_last_not_of("0123456789") + 1);
    if (!has_pivot[i]) {
      names.push_back({name, true, i});
    } else if (!start.empty() && start != name) {
      names.push_back({start, false, i});
    }
  }
  std::ranges::stable_sort(names, {},
                           [](const Name& name) { return std::pair(name.text, name.lacks_pivot); });

  std::vector<Name> starts;  // Each is a start of the next.
  for (const Name& name : names) {
    while (!starts.empty() && !name.text.starts_with(starts.back().text)) starts.pop_back();
    if (!name.lacks_pivot) {
      if (starts.empty() || starts.back().text != name.text) starts.push_back(name);
    } else if (!starts.empty()) {
      const DescribedSprite& first = sprites[starts.back().sprite];
      set_origin(sprites[name.sprite], first.origin_x, first.origin_y);
    }
  }
}

Document read_starling_xml(Source& source) {
  const XmlDocument xml(source.text());
  const XmlElement root = xml.root();
  if (!root.any_child_has("name") && root.any_child_has("n")) {
    throw LocatedError(root.location(),
                       "this is TexturePacker's generic XML, which atlasbin does not read; export "
                       "as JSON or for Starling, or leave the file out with --exclude");
  }
  Document document;
  document.repeated_sprite = Winner::last;
  Rounding rounding(source.path, source.diagnostics);
  std::vector<bool> has_pivot;
  root.for_each_child(source.diagnostics, [&](const XmlElement& entry) {
    if (!entry.is("subtexture")) {
      source.diagnostics.warning(entry.location(),
                                 "the unknown element {} is ignored; use <SubTexture>",
                                 excerpt(entry.name()));
      return;
    }
    entry.require_empty();
    DescribedSprite sprite;
    sprite.name = checked_name(entry.required("name"));
    sprite.line = entry.line();
    sprite.region = read_region(entry, sprite.line, rounding);
    if (entry.optional("pivotX") || entry.optional("pivotY")) {
      set_origin(sprite, entry.number_or("pivotX", 0), entry.number_or("pivotY", 0));
    }
    if (entry.flag("flipX") || entry.flag("flipY")) {
      source.diagnostics.warning(entry.location(),
                                 "the flip of {} is ignored, as in Starling; flip it when drawing",
                                 excerpt(sprite.name));
    }
    has_pivot.push_back(entry.optional("pivotX") || entry.optional("pivotY"));
    document.sprites.push_back(std::move(sprite));
  });
  share_pivots(document.sprites, has_pivot);

  const WrittenPath image{std::string(root.optional("imagePath").value_or("")), root.line(),
                          WrittenPath::Fallback::own_stem};
  document.sheets.push_back({image, false, document.sprites.empty()});
  return document;
}

}  // namespace

const Importer starling_xml{".xml", claims_starling_xml, read_starling_xml};

}  // namespace baker
