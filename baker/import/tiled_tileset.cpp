// Tiled's .tsx: a grid over one image, or a collection in which each tile names its own.
#include <utility>

#include "import/fields.hpp"
#include "import/importer.hpp"
#include "import/packed_sprite.hpp"
#include "import/rounding.hpp"
#include "model/text.hpp"
#include "syntax/xml.hpp"

namespace baker {
namespace {

bool claims_tiled_tileset(const Glance& glance) {
  return glance.xml_root == "tileset" && (glance.extension == ".tsx" || glance.has("tilewidth"));
}

std::optional<Pixel> colour_key_of(const XmlElement& image) {
  const std::string_view written = image.optional("trans").value_or("");
  if (written.empty()) return std::nullopt;
  if (const auto key = parse_hex_colour(written.substr(written.starts_with('#') ? 1 : 0)))
    return key;
  throw LocatedError(image.location(), "trans is {}; write six hex digits, such as ff00ff",
                     excerpt(written));
}

class TilesetReader {
 public:
  explicit TilesetReader(Source& source)
      : source_(source), name_(source.stem()), rounding_(source.path, source.diagnostics) {}

  Document read(const XmlElement& tileset) {
    document_.has_numbered_animations = false;
    document_.repeated_sprite = Winner::last;
    double right = 0;
    double down = 0;
    bool has_offset = false;
    tileset.for_each_child(source_.diagnostics, [&](const XmlElement& child) {
      if (child.is("image")) add_grid(tileset, child);
      if (child.is("tile")) read_tile(child);
      if (child.is("tileoffset")) {
        has_offset = true;
        right = checked_origin(child.number_or("x", 0));
        down = checked_origin(child.number_or("y", 0));
      }
    });
    // A tile hangs from its bottom left corner.
    for (DescribedSprite& tile : document_.sprites) {
      set_origin(tile, -right, tile.region.rect->height - down);
      tile.states_origin = has_offset;
    }
    return std::move(document_);
  }

 private:
  uint32_t sheet_of(const XmlElement& image) {
    const std::string_view path = image.optional("source").value_or("");
    if (path.empty()) {
      throw LocatedError(image.location(),
                         "the image has no 'source', and an embedded one is not read; save it as a "
                         "file and name that");
    }
    return document_.sheet_at({std::string(path), image.line()});
  }

  /// Tiled goes by the real image. The stated size serves a bake without pixels.
  Size size_of(uint32_t sheet, const XmlElement& image) {
    const WrittenPath& path = document_.sheets[sheet].path;
    const auto [known, is_new] = sizes_.try_emplace(sheet);
    if (is_new) known->second = source_.measure(path);
    if (known->second) return *known->second;
    if (image.optional("width") && image.optional("height")) {
      return rounding_.size(image.number("width"), image.number("height"), image.line());
    }
    throw LocatedError(image.location(),
                       "cannot find the image {}; correct its name, or add its folder with -I",
                       excerpt(path.text));
  }

  int32_t length(const XmlElement& tileset, std::string_view attribute, int32_t least) {
    try {
      const double written =
          least > 0 ? tileset.number(attribute) : tileset.number_or(attribute, 0);
      const int32_t value = rounding_.pixels(written, tileset.line());
      if (value < least) throw Error("{} is {}; write {} or more", attribute, value, least);
      return value;
    } catch (const Error& problem) {
      throw LocatedError(tileset.location(), "{}", problem.what());
    }
  }

  void add_tile(int32_t id, uint32_t sheet, Rect rect, std::optional<Pixel> key, uint32_t line) {
    DescribedSprite sprite;
    sprite.name = name_;
    sprite.index = id;
    sprite.region = region_from_stored(rect, Rotation::none);
    sprite.sheet = sheet;
    sprite.key = key;
    sprite.line = line;
    document_.sprites.push_back(std::move(sprite));
  }

  void add_grid(const XmlElement& tileset, const XmlElement& image) {
    if (std::exchange(has_grid_, true)) throw Error("the tileset has a second image; remove one");
    const Size tile{length(tileset, "tilewidth", 1), length(tileset, "tileheight", 1)};
    const int32_t margin = length(tileset, "margin", 0);
    const int32_t spacing = length(tileset, "spacing", 0);
    const uint32_t sheet = sheet_of(image);
    const Size size = size_of(sheet, image);
    const Size step{tile.width + spacing, tile.height + spacing};
    const Size grid{(size.width - margin + spacing) / step.width,
                    (size.height - margin + spacing) / step.height};
    if (grid.width <= 0 || grid.height <= 0) {
      throw Error("the {}x{} image holds no {}x{} tile; correct the tile size or the margin",
                  size.width, size.height, tile.width, tile.height);
    }
    if (grid.area() > limits::grid_tiles) {
      throw Error(
          "the grid has {} tiles, over the limit of {}; use larger tiles or split the image",
          grid.area(), limits::grid_tiles);
    }
    const std::optional<Pixel> key = colour_key_of(image);
    const uint32_t line = image.line();
    document_.sprites.reserve(grid.area());
    for (int32_t id = 0; id < grid.width * grid.height; ++id) {
      const Rect rect{margin + id % grid.width * step.width, margin + id / grid.width * step.height,
                      tile.width, tile.height};
      add_tile(id, sheet, rect, key, line);
    }
  }

  void read_tile(const XmlElement& tile) {
    for (auto child = tile.first_child(); child; child = child->next_sibling()) {
      if (child->is("animation")) add_animation(tile.whole("id"), *child);
      if (!child->is("image")) continue;
      const uint32_t line = tile.line();
      const uint32_t sheet = sheet_of(*child);
      Rect rect = rounding_.rect(tile.number_or("x", 0), tile.number_or("y", 0),
                                 tile.number_or("width", 0), tile.number_or("height", 0), line);
      if (rect.empty()) {
        const Size size = size_of(sheet, *child);
        if (rect.width == 0) rect.width = size.width - rect.x;
        if (rect.height == 0) rect.height = size.height - rect.y;
      }
      // Tiled applies `trans` only to a grid.
      add_tile(tile.whole("id"), sheet, rect, std::nullopt, line);
    }
  }

  void add_animation(int32_t id, const XmlElement& frames) {
    DescribedAnimation animation;
    animation.name = std::to_string(id);
    animation.place.line = frames.line();
    frames.for_each_child(source_.diagnostics, [&](const XmlElement& frame) {
      if (!frame.is("frame") || animation.passes == 1) return;
      document_.make_room_for_frames(1);
      animation.frames.push_back(
          {name_, frame.whole("tileid"), checked_duration(frame.whole("duration"))});
      // Tiled stays on a frame that has no time.
      if (animation.frames.back().milliseconds == 0) animation.passes = 1;
    });
    document_.animations.push_back(std::move(animation));
  }

  Source& source_;
  std::string name_;
  Rounding rounding_;
  Document document_;
  std::map<uint32_t, std::optional<Size>> sizes_;  ///< By sheet.
  bool has_grid_ = false;
};

Document read_tiled_tileset(Source& source) {
  const XmlDocument xml(source.xml_text());
  return TilesetReader(source).read(xml.root());
}

}  // namespace

const Importer tiled_tileset{".tsx", claims_tiled_tileset, read_tiled_tileset};

}  // namespace baker
