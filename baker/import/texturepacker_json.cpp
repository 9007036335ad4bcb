// TexturePacker's JSON as PixiJS and Phaser read it: a hash or an array of frames, or several
// pages.
#include "import/fields.hpp"
#include "import/importer.hpp"
#include "import/json_frames.hpp"
#include "model/text.hpp"
#include "syntax/values.hpp"

namespace baker {
namespace {

/// A sprite's name in another format may be any of these words, but is no key.
bool has_key(const Glance& glance, std::string_view quoted_key) {
  const std::string_view text = glance.ascii;
  for (size_t at = text.find(quoted_key); at != std::string_view::npos;
       at = text.find(quoted_key, at + 1)) {
    const size_t next = text.find_first_not_of(" \t\r\n", at + quoted_key.size());
    if (next != std::string_view::npos && text[next] == ':') return true;
  }
  return false;
}

bool claims_texturepacker_json(const Glance& glance) {
  return glance.is_json('{') && has_key(glance, "\"frames\"") &&
         ((has_key(glance, "\"frame\"") && has_key(glance, "\"w\"")) ||
          (has_key(glance, "\"meta\"") && has_key(glance, "\"image\"")));
}

/// What lies on one image.
struct Page {
  JsonValue frames;
  std::optional<JsonValue> image;
  std::optional<JsonValue> size = {};

  /// Whether it has frames of the right shape, or an image and an empty list of them.
  bool is_sound() const {
    return has_json_frames(frames) || (image && frames.empty() && frames.kind() >= JsonKind::array);
  }
};

/// Nothing for JSON of another kind.
std::vector<Page> pages_of(JsonValue root) {
  if (const auto frames = root.find("frames")) {
    const Page page{*frames, find_in_meta(root, "image"), find_in_meta(root, "size")};
    const bool names_its_packer = page.image && find_in_meta(root, "app");
    return page.is_sound() || names_its_packer ? std::vector{page} : std::vector<Page>();
  }
  const std::optional<JsonValue> textures = root.find("textures");
  if (!textures) return {};
  bool has_sound_page = false;
  for (const JsonValue texture : *textures) {
    const std::optional<JsonValue> frames = texture.find("frames");
    has_sound_page = has_sound_page || (frames && Page{*frames, texture.find("image")}.is_sound());
  }
  if (!has_sound_page) return {};
  std::vector<Page> pages;
  for (const JsonValue texture : *textures) {
    pages.push_back({texture["frames"], texture.find("image"), texture.find("size")});
  }
  return pages;
}

WrittenPath image_of(const Page& page, bool is_only_page) {
  WrittenPath path{page.image ? std::string(trim(page.image->text())) : "",
                   page.image.value_or(page.frames).line()};
  if (is_only_page) {
    path.fallback = WrittenPath::Fallback::own_stem;
  } else if (path.text.empty()) {
    throw LocatedError(page.frames.location(), "this page has no 'image'; add it");
  }
  return path;
}

void read_animations(JsonValue animations, Document& document, Diagnostics& diagnostics) {
  if (animations.empty()) return;
  document.has_numbered_animations = false;
  animations.as(JsonKind::object).for_each(diagnostics, [&](JsonValue names) {
    DescribedAnimation animation;
    animation.name = required_name(names.key());
    animation.place.line = names.line();
    for (const JsonValue name : names.as(JsonKind::array)) {
      document.make_room_for_frames(1);
      animation.frames.push_back({required_name(name.text())});
    }
    document.animations.push_back(std::move(animation));
  });
}

/// PixiJS divides sizes by it. It reads only hashes, and Phaser ignores the scale.
double density_of(JsonValue root, const Page& page, Diagnostics& diagnostics) {
  const std::optional<JsonValue> scale = find_in_meta(root, "scale");
  if (!scale || !root.find("frames") || page.frames.kind() != JsonKind::object) return 1;
  const bool is_text = scale->kind() == JsonKind::string || scale->kind() == JsonKind::number;
  const double density = is_text ? parse_decimal(trim(scale->text())).value_or(0) : 0;
  if (density >= limits::least_density && density <= limits::most_density) return density;
  diagnostics.warning(scale->location(), "the scale is ignored; write a number from {} to {}",
                      limits::least_density, limits::most_density);
  return 1;
}

Document read_texturepacker_json(Source& source) {
  const JsonDocument json(source.text());
  const JsonValue root = json.root();
  const std::vector<Page> pages = pages_of(root);
  if (pages.empty()) {
    throw NotADescription(
        root.location(),
        "this is no TexturePacker atlas, whose 'frames' each have a 'frame' with x, y, w and h");
  }

  Document document;
  // A browser keeps the last of a repeated key, and Phaser the first of a repeated frame.
  if (pages.front().frames.kind() == JsonKind::object) document.repeated_sprite = Winner::last;
  Rounding rounding(source.path, source.diagnostics);
  for (const Page& page : pages) {
    const uint32_t sheet = document.sheet_at(image_of(page, pages.size() == 1));
    if (page.frames.kind() != JsonKind::array) page.frames.as(JsonKind::object);
    document.sheets[sheet].drawn_without_sprites = page.frames.empty();
    document.sheets[sheet].stated_size = stated_json_size(page.size);
    const double density = density_of(root, page, source.diagnostics);
    page.frames.for_each(source.diagnostics, [&](JsonValue entry) {
      document.sprites.push_back(read_json_frame(entry, rounding));
      document.sprites.back().sheet = sheet;
      document.sprites.back().density = density;
    });
  }
  if (const auto animations = root.find("animations")) {
    read_animations(*animations, document, source.diagnostics);
  }
  if (const auto packs = find_in_meta(root, "related_multi_packs")) {
    packs->as(JsonKind::array).for_each(source.diagnostics, [&](JsonValue pack) {
      document.related.push_back({pack.text(), pack.line()});
    });
  }
  return document;
}

}  // namespace

const Importer texturepacker_json{".json", claims_texturepacker_json, read_texturepacker_json};

}  // namespace baker
