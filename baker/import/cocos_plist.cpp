// Cocos2d's .plist, in formats 0 to 3: one image, and a dictionary for each sprite.
#include <algorithm>
#include <cmath>
#include <set>

#include "import/fields.hpp"
#include "import/importer.hpp"
#include "import/packed_sprite.hpp"
#include "import/rounding.hpp"
#include "model/text.hpp"
#include "syntax/plist.hpp"

namespace baker {
namespace {

constexpr std::string_view binary_signature = "bplist0";

bool claims_cocos_plist(const Glance& glance) {
  return glance.bytes.starts_with(binary_signature) ||
         (glance.xml_root == "plist" && glance.has("frames"));
}

/// A binary plist's keys are plain text, which is enough to tell an atlas from an app's settings.
[[noreturn]] void refuse_binary(const Source& source) {
  constexpr std::string_view problem =
      "this is a binary plist; convert it with 'plutil -convert xml1', or export it again as XML";
  const auto has = [&](std::string_view key) { return contains(source.bytes, key); };
  if (has("frames") && (has("textureRect") || has("sourceSize") || has("originalWidth"))) {
    throw LocatedError({source.path}, "{}", problem);
  }
  throw NotADescription({source.path}, "{}", problem);
}

/// What every format says of a frame. The sizes are upright.
struct CocosFrame {
  std::array<double, 4> rect{};
  bool rotated = false;
  std::array<double, 2> offset{};  ///< From the full frame's centre to the rect's, with y up.
  std::array<double, 2> full{};    ///< Zeros if it is not given.
};

CocosFrame read_format_0(const PlistDictionary& frame) {
  const auto optional = [&](std::string_view key) {
    const PlistValue* value = frame.find(key);
    return value != nullptr ? value->number() : 0;
  };
  // Zwoptex wrote some full sizes as negative numbers.
  return {
      {frame["x"].number(), frame["y"].number(), frame["width"].number(), frame["height"].number()},
      false,
      {optional("offsetX"), optional("offsetY")},
      {std::abs(optional("originalWidth")), std::abs(optional("originalHeight"))}};
}

/// The keys tell the format, as its number may be missing.
CocosFrame read_geometry(const PlistDictionary& frame) {
  const bool is_format_3 = frame.find("textureRect") != nullptr;
  if (!is_format_3 && frame.find("frame") == nullptr) {
    if (frame.find("x") != nullptr || frame.find("width") != nullptr) return read_format_0(frame);
    throw Error("{} has no rect; give it 'textureRect' or 'frame'", excerpt(frame.key));
  }
  CocosFrame geometry{frame[is_format_3 ? "textureRect" : "frame"].rect()};
  // Some writers swap the size in textureRect when they rotate, and others do not.
  if (const PlistValue* size = is_format_3 ? frame.find("spriteSize") : nullptr) {
    std::ranges::copy(size->pair(), geometry.rect.begin() + 2);
  }
  if (const PlistValue* rotated = frame.find(is_format_3 ? "textureRotated" : "rotated")) {
    geometry.rotated = rotated->boolean();
  }
  if (const PlistValue* offset = frame.find(is_format_3 ? "spriteOffset" : "offset")) {
    geometry.offset = offset->pair();
  }
  if (const PlistValue* full = frame.find(is_format_3 ? "spriteSourceSize" : "sourceSize")) {
    geometry.full = full->pair();
  }
  return geometry;
}

/// Older writers cut the half pixel off an offset, but give the exact corner in another key.
std::array<double, 2> exact_corner(const PlistDictionary& frame, double left, double top) {
  if (left == std::floor(left) && top == std::floor(top)) return {left, top};
  for (const std::string_view key : {"sourceColorRect", "spriteColorRect"}) {
    const PlistValue* value = frame.find(key);
    if (value == nullptr) continue;
    const auto [x, y, width, height] = value->rect();
    if (std::abs(x - left) <= 0.5 && std::abs(y - top) <= 0.5) return {x, y};
  }
  return {left, top};
}

/// Tells which frames are nine-patches. The engine goes by the ending ".9.png" alone, but
/// `walk.9.png` beside `walk.8.png` is a numbered frame.
class NinePatchNames {
 public:
  explicit NinePatchNames(const PlistDictionary& frames) {
    for (const PlistValue& frame : frames.members) {
      for (const std::string_view neighbour : {".8.png", ".10.png"}) {
        if (frame.key.ends_with(neighbour)) numbered_.insert(without(frame.key, neighbour));
      }
    }
  }

  bool has(std::string_view name) const {
    return name.ends_with(".9.png") && !numbered_.contains(without(name, ".9.png"));
  }

 private:
  static std::string_view without(std::string_view name, std::string_view ending) {
    return name.substr(0, name.size() - ending.size());
  }

  std::set<std::string_view> numbered_;
};

DescribedSprite read_frame(const PlistDictionary& frame, uint32_t line, bool is_nine_patch,
                           Rounding& rounding) {
  DescribedSprite sprite;
  sprite.name = required_name(frame.key);
  sprite.line = line;
  if (frame.find("vertices") != nullptr) refuse_polygon(sprite);

  const CocosFrame geometry = read_geometry(frame);
  const auto [x, y, width, height] = geometry.rect;
  const Rect kept = rounding.rect(x, y, width, height, line);
  sprite.region = region_from_upright(kept, clockwise_if(geometry.rotated));
  if (geometry.full != std::array<double, 2>{}) {
    const Size full = rounding.size(geometry.full[0], geometry.full[1], line);
    const auto [left, top] =
        exact_corner(frame, (full.width - kept.width) / 2.0 + geometry.offset[0],
                     (full.height - kept.height) / 2.0 - geometry.offset[1]);
    const int32_t whole_left = rounding.pixels(left, line);
    set_trim(sprite, full, whole_left, rounding.pixels(top, line));
  }
  sprite.has_nine_patch_border = is_nine_patch && sprite.overhang == Insets();
  if (const PlistValue* anchor = frame.find("anchor")) {
    const auto [across, up] = anchor->pair();
    const Size full = written_size(sprite);
    const int32_t borders = sprite.has_nine_patch_border ? 2 : 0;
    set_origin(sprite, across * (full.width - borders), (1 - up) * (full.height - borders));
  }
  return sprite;
}

void add_aliases(const PlistValue& names, const DescribedSprite& sprite,
                 std::vector<DescribedSprite>& aliases) {
  for (const PlistValue& name : names.array()) {
    if (name.text() == sprite.name) continue;
    DescribedSprite alias = sprite;
    alias.name = required_name(name.text());
    alias.line = name.element.line();
    aliases.push_back(std::move(alias));
  }
}

/// The engine adds a suffix such as -hd to textureFileName itself, and then the other key has it.
const PlistValue* image_name(const PlistDictionary& metadata) {
  const PlistValue* written = metadata.find("textureFileName");
  const PlistValue* real = metadata.find("realTextureFileName");
  if (written == nullptr || real == nullptr) return written != nullptr ? written : real;
  const std::string stem(written->text().substr(0, written->text().rfind('.')));
  return real->text().starts_with(stem + '-') || real->text().starts_with(stem + '@') ? real
                                                                                      : written;
}

void read_metadata(const PlistDictionary& metadata, DescribedSheet& sheet) {
  if (const PlistValue* format = metadata.find("format");
      format != nullptr && (format->number() < 0 || format->number() > 3)) {
    throw LocatedError(format->element.location(), "the format is {}; export as format 0 to 3",
                       format->number());
  }
  if (const PlistValue* name = image_name(metadata)) {
    sheet.path.text = name->text();
    sheet.path.line = name->element.line();
  }
  if (const PlistValue* premultiplied = metadata.find("premultiplyAlpha")) {
    sheet.premultiplied = premultiplied->boolean();
  }
  if (const PlistValue* size = metadata.find("size")) {
    sheet.stated_size = stated_size([&] { return size->pair(); });
  }
}

bool is_frame(const PlistValue& value) {
  if (!value.element.is("dict")) return false;
  const PlistDictionary frame = value.dictionary();
  const auto has = [&](std::string_view key) { return frame.find(key) != nullptr; };
  return has("textureRect") || has("sourceSize") || has("originalWidth") ||
         (has("offset") && has("frame"));
}

Document read_cocos_plist(Source& source) {
  if (source.bytes.starts_with(binary_signature)) refuse_binary(source);
  const XmlDocument xml(source.xml_text());
  std::optional<XmlElement> content = xml.root().first_child();
  const PlistDictionary root = content && content->is("dict")
                                   ? PlistValue{"", std::move(*content)}.dictionary()
                                   : PlistDictionary();
  const PlistValue* listed = root.find("frames");
  const PlistValue* metadata = root.find("metadata");
  const bool has_frames = listed != nullptr && listed->element.is("dict");
  const PlistDictionary frames = has_frames ? listed->dictionary() : PlistDictionary();
  if (!has_frames || (metadata == nullptr && root.find("texture") == nullptr &&
                      std::ranges::none_of(frames.members, is_frame))) {
    throw NotADescription(xml.root().location(),
                          "this plist is no Cocos2d atlas, which has a dictionary 'frames'");
  }

  Document document;
  document.repeated_sprite = Winner::last;
  document.sheets.push_back({.path = {"", 1, WrittenPath::Fallback::own_stem},
                             .drawn_without_sprites = frames.members.empty()});
  if (const PlistValue* texture = root.find("texture")) {
    document.sheets[0].stated_size = stated_size([&] {
      const PlistDictionary size = texture->dictionary();
      return std::array{size["width"].number(), size["height"].number()};
    });
  }
  if (metadata != nullptr) read_metadata(metadata->dictionary(), document.sheets[0]);

  Rounding rounding(source.path, source.diagnostics);
  const NinePatchNames nine_patches(frames);
  std::vector<DescribedSprite> aliases;
  document.sprites.reserve(frames.members.size());
  for (const PlistValue& entry : frames.members) {
    const uint32_t line = entry.element.line();
    source.diagnostics.attempt(source.path, line, [&] {
      const PlistDictionary frame = entry.dictionary();
      document.sprites.push_back(read_frame(frame, line, nine_patches.has(entry.key), rounding));
      if (const PlistValue* names = frame.find("aliases")) {
        add_aliases(*names, document.sprites.back(), aliases);
      }
    });
  }
  // In front, as a frame wins over an alias of the same name.
  document.sprites.insert(document.sprites.begin(), std::make_move_iterator(aliases.begin()),
                          std::make_move_iterator(aliases.end()));
  return document;
}

}  // namespace

const Importer cocos_plist{".plist", claims_cocos_plist, read_cocos_plist};

}  // namespace baker
