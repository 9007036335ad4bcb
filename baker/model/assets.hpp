// Everything that goes into a baked file, before any pixel is loaded. Records refer to each other
// by position, and a position here is the record's id in the file.
#pragma once

#include <memory>
#include <span>

#include "model/diagnostics.hpp"
#include "model/face.hpp"
#include "model/sheet_settings.hpp"
#include "model/sprite.hpp"

namespace baker {

class FrameSource;

struct Atlas {
  std::string name;
  uint32_t first_sprite = 0, sprite_count = 0;
};

struct Frame {
  uint32_t sprite = 0;
  uint32_t milliseconds = 0;  ///< 0 leaves the time to the player.
  bool flip_x = false, flip_y = false;
};

struct Animation {
  std::string name;
  uint32_t atlas = 0;
  std::vector<Frame> frames;     ///< At least one, each a sprite of the same atlas.
  uint32_t passes = 0;           ///< 0 is endless.
  std::optional<uint32_t> next;  ///< The animation of the same atlas that plays afterwards.
  bool numbered = false;         ///< Made from numbered names, such as walk_1 and walk_2.
};

/// An image of its sheet's size that holds data, such as normals, for the same sprites.
struct CompanionImage {
  size_t suffix = 0;  ///< A position in SheetSettings::companions.
  uint32_t file = 0;
  std::string name;  ///< Its page's name, unless the sheet is packed.
};

/// A source image: a file, or one frame of a file that an importer has read.
struct Sheet {
  std::string name;  ///< Its page's name, unless it is packed.
  uint32_t file = 0;
  uint64_t file_size = 0;
  std::shared_ptr<const FrameSource> frames;  ///< Null for an image file.
  uint32_t frame = 0;
  /// What decides a frame's pixels besides its file and number, such as a size and some glyphs.
  std::string recipe;
  Place named_at;
  std::shared_ptr<const SheetSettings> settings;
  std::vector<CompanionImage> companions;  ///< Ordered by suffix.
  std::optional<uint32_t> group;           ///< A group that needs its page, whatever its sprites'.
  std::vector<uint32_t> sprites;           ///< By rising id.
  bool premultiplied = false;  ///< Its description says that colour is multiplied by alpha.
  /// A description with no entries names it, so the game draws it by coordinates alone.
  bool drawn_without_sprites = false;
  bool loose = false;   ///< A loose image, a frame or some glyphs: no described sheet.
  bool packed = false;  ///< Otherwise it stays a page.
};

struct Font {
  std::string name;
  uint32_t file = 0;
  Place named_at;
};

struct Assets {
  std::vector<Atlas> atlases;  ///< Ordered by name.
  /// First the atlases' sprites, ordered by atlas, name and index, with no repeats. Then the
  /// pictures of glyphs, which are packed like the rest, with each face counting as a further
  /// atlas.
  std::vector<Sprite> sprites;
  std::vector<Animation> animations;  ///< Ordered by atlas and name, with no repeats.
  std::vector<Sheet> sheets;
  std::vector<Font> fonts;          ///< Ordered by name.
  std::vector<Face> faces;          ///< Ordered by name and size, with no repeats.
  std::vector<std::string> groups;  ///< Their names, in order.
  std::vector<std::filesystem::path> files;

  uint32_t add_file(std::filesystem::path path) {
    files.push_back(std::move(path));
    return static_cast<uint32_t>(files.size() - 1);
  }

  std::span<const Sprite> sprites_of(const Atlas& atlas) const {
    return std::span(sprites).subspan(atlas.first_sprite, atlas.sprite_count);
  }

  /// The sprites without the pictures of glyphs.
  std::span<const Sprite> named_sprites() const {
    if (atlases.empty()) return {};
    return std::span(sprites).first(atlases.back().first_sprite + atlases.back().sprite_count);
  }

  Location locate(Place place) const { return {files[place.file], place.line}; }
};

}  // namespace baker
