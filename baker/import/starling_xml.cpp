// Starling's and Sparrow's <TextureAtlas>: one image, and a <SubTexture> for each sprite.
// TexturePacker's generic XML has the same root, around <sprite> elements.
#include <algorithm>

#include "import/fields.hpp"
#include "import/importer.hpp"
#include "import/packed_sprite.hpp"
#include "import/rounding.hpp"
#include "model/text.hpp"
#include "syntax/xml.hpp"

namespace baker {
namespace {

/// Other tools name the root after themselves, and Starling does not look at it.
bool claims_starling_xml(const Glance& glance) {
  if (glance.xml_root == "textureatlas") return true;
  if (glance.xml_root.empty() || glance.xml_root == "sprites") return false;
  return glance.second_tag() == "subtexture";
}

/// Sparrow 1 has the short names.
double length(const XmlElement& entry, std::string_view name, std::string_view short_name) {
  return entry.number(!entry.optional(name) && entry.optional(short_name) ? short_name : name);
}

Rect read_stored_rect(const XmlElement& entry, uint32_t line, Rounding& rounding) {
  const double x = entry.number("x");
  const double y = entry.number("y");
  const double width = length(entry, "width", "w");
  return rounding.rect(x, y, width, length(entry, "height", "h"), line);
}

DescribedSprite read_subtexture(const XmlElement& entry, Rounding& rounding) {
  entry.require_empty();
  DescribedSprite sprite;
  sprite.name = checked_name(entry.required("name"));
  const uint32_t line = sprite.line = entry.line();
  const Rect stored = read_stored_rect(entry, line, rounding);
  sprite.region = region_from_stored(stored, clockwise_if(entry.flag("rotated")));

  const double full_width = entry.number_or("frameWidth", 0);
  const double full_height = entry.number_or("frameHeight", 0);
  if (full_width > 0 && full_height > 0) {
    const Size full = rounding.size(full_width, full_height, line);
    const int32_t left = -rounding.pixels(entry.number_or("frameX", 0), line);
    set_trim(sprite, full, left, -rounding.pixels(entry.number_or("frameY", 0), line));
  }
  if (entry.optional("pivotX") || entry.optional("pivotY")) {
    set_origin(sprite, entry.number_or("pivotX", 0), entry.number_or("pivotY", 0));
  }
  return sprite;
}

DescribedSprite read_generic_sprite(const XmlElement& entry, Rounding& rounding) {
  DescribedSprite sprite;
  sprite.name = checked_name(entry.required("n"));
  const uint32_t line = sprite.line = entry.line();
  for (auto child = entry.first_child(); child; child = child->next_sibling()) {
    if (child->is("vertices")) refuse_polygon(sprite);
  }
  entry.require_empty();
  const std::string_view turned = entry.optional("r").value_or("n");
  const bool is_rotated =
      is_same_key(turned, "y") || (!is_same_key(turned, "n") && entry.flag("r"));
  sprite.region =
      region_from_stored(read_stored_rect(entry, line, rounding), clockwise_if(is_rotated));
  if (entry.optional("oW") || entry.optional("oH")) {
    const double full_width = entry.number("oW");
    const Size full = rounding.size(full_width, entry.number("oH"), line);
    const int32_t left = rounding.pixels(entry.number_or("oX", 0), line);
    set_trim(sprite, full, left, rounding.pixels(entry.number_or("oY", 0), line));
  }
  if (entry.optional("pX") || entry.optional("pY")) {
    set_anchor(sprite, entry.number_or("pX", 0), entry.number_or("pY", 0));
  }
  return sprite;
}

/// From the full frame as written.
std::array<double, 2> pivot_of(const DescribedSprite& sprite) {
  return {double{sprite.origin_x} - sprite.overhang.left,
          double{sprite.origin_y} - sprite.overhang.top};
}

/// Adobe Animate writes a pivot on an animation's first frame only. Like Starling, this hands it to
/// each sprite without one whose name starts the same, up to the number. The longest start wins.
/// To Starling, a pivot of 0,0 is none.
void share_pivots(std::vector<DescribedSprite>& sprites) {
  const auto has_pivot = [](const DescribedSprite& sprite) {
    return pivot_of(sprite) != std::array<double, 2>{};
  };
  struct Name {
    std::string_view text;
    bool lacks_pivot = false;
    size_t sprite = 0;
  };
  if (std::ranges::none_of(sprites, has_pivot) || std::ranges::all_of(sprites, has_pivot)) return;
  std::vector<Name> names;
  for (size_t i = 0; i < sprites.size(); ++i) {
    const std::string_view name = sprites[i].name;
    const std::string_view start = name.substr(0, name.find_last_not_of("0123456789") + 1);
    if (!has_pivot(sprites[i])) {
      names.push_back({name, true, i});
    } else if (!start.empty() && start != name) {
      names.push_back({start, false, i});
    }
  }
  std::ranges::stable_sort(names, {},
                           [](const Name& name) { return std::pair(name.text, name.lacks_pivot); });

  // In sorted order, a start comes right before the names that have it. This is a stack of those
  // that the current name may have, the longest on top.
  std::vector<Name> starts;
  for (const Name& name : names) {
    while (!starts.empty() && !name.text.starts_with(starts.back().text)) starts.pop_back();
    if (!name.lacks_pivot) {
      if (starts.empty() || starts.back().text != name.text) starts.push_back(name);
    } else if (!starts.empty()) {
      const auto [x, y] = pivot_of(sprites[starts.back().sprite]);
      set_origin(sprites[name.sprite], x, y);
    }
  }
}

Document read_starling_xml(Source& source) {
  const XmlDocument xml(source.xml_text());
  const XmlElement root = xml.root();
  const bool is_generic = !root.any_child_has("name") && root.any_child_has("n");
  const std::string_view element = is_generic ? "sprite" : "SubTexture";
  Document document;
  document.repeated_sprite = Winner::last;
  Rounding rounding(source.path, source.diagnostics);
  root.for_each_child(source.diagnostics, [&](const XmlElement& entry) {
    if (!entry.is(element)) {
      source.diagnostics.warning(entry.location(), "the unknown element {} is ignored; use <{}>",
                                 excerpt(entry.name()), element);
      return;
    }
    document.sprites.push_back(is_generic ? read_generic_sprite(entry, rounding)
                                          : read_subtexture(entry, rounding));
    if (entry.flag("flipX") || entry.flag("flipY")) {
      source.diagnostics.warning(entry.location(),
                                 "the flip of {} is ignored, as in Starling; flip it when drawing",
                                 excerpt(document.sprites.back().name));
    }
  });
  if (!is_generic) share_pivots(document.sprites);

  const WrittenPath image{std::string(root.optional("imagePath").value_or("")), root.line(),
                          WrittenPath::Fallback::own_stem};
  document.sheets.push_back({.path = image, .drawn_without_sprites = document.sprites.empty()});
  document.sheets[0].stated_size = stated_size([&] {
    return std::array{root.number_or("width", 0), root.number_or("height", 0)};
  });
  return document;
}

}  // namespace

const Importer starling_xml{".xml", claims_starling_xml, read_starling_xml};

}  // namespace baker
