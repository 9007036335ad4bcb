// What one description says, whatever its format, before any other file is opened.
#pragma once

#include <map>

#include "import/described_face.hpp"
#include "import/described_sprite.hpp"
#include "import/repeats.hpp"
#include "model/assets.hpp"

namespace baker {

/// A path in a description. It is sought beside that file, then in each include folder.
struct WrittenPath {
  /// Where else to look, as the format's own engine or users would.
  enum class Fallback {
    none,
    own_stem,        ///< The image that is named like the description.
    folders_above,   ///< The path may start at any of them.
    anywhere_below,  ///< An image of that name, in or under the input folders.
  };

  std::string text;  ///< Empty to go straight to the fallback.
  uint32_t line = 0;
  Fallback fallback = Fallback::none;
};

struct DescribedSheet {
  WrittenPath path;
  bool premultiplied = false;
  bool drawn_without_sprites = false;  ///< Otherwise it is dropped if no sprite uses it.
  /// For pixels that lie in the description itself, in place of a path.
  std::shared_ptr<const FrameSource> frames = nullptr;
  uint32_t frame = 0;
  /// The size that the description gives the image, if its rects depend on that.
  std::optional<Size> stated_size = {};
};

/// A description or a font that a list names, and the name that it gives it.
struct Link {
  std::string name;
  WrittenPath path;
};

struct DescribedFrame {
  std::string name;
  int32_t index = 0;
  uint32_t milliseconds = 0;
  bool flip_x = false, flip_y = false;

  bool operator==(const DescribedFrame&) const = default;
};

struct DescribedAnimation {
  std::string name;
  std::vector<DescribedFrame> frames;  ///< They may be sprites of a related description.
  uint32_t passes = 0;                 ///< 0 is endless.
  std::string next;
  Place place;
};

struct Document {
  bool is_atlas = true;  ///< Otherwise it is a face, or only lists other files.
  std::optional<DescribedFace> face;
  std::vector<DescribedSheet> sheets;
  std::vector<DescribedSprite> sprites;
  Winner repeated_sprite = Winner::first;      ///< As in the format's own engine.
  std::vector<DescribedAnimation> animations;  ///< Of those with one name, the first wins.
  bool has_numbered_animations = true;         ///< From names such as walk_1 and walk_2.

  std::vector<Link> atlases, fonts;
  std::vector<WrittenPath> listed;   ///< Descriptions to bake as if they were inputs.
  std::vector<WrittenPath> related;  ///< Descriptions that share this one's atlas.
  size_t other_entries = 0;          ///< In a list, those that are not art.

  /// Counts frames that are about to be added to an animation. Throws an Error past the limit.
  void make_room_for_frames(uint64_t count);

  /// The position of the sheet with that path, which is added if it is new.
  uint32_t sheet_at(const WrittenPath& path);

  /// Orders the sprites by name and index, and drops repeats and empty animations with a warning.
  void settle(const std::filesystem::path& file, Diagnostics& diagnostics);

 private:
  void drop_unused_sheets();

  std::map<std::string, uint32_t, std::less<>> sheet_positions_;
  uint64_t frame_count_ = 0;
};

}  // namespace baker
