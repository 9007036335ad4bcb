#pragma once

#include "diff/matching.hpp"
#include "diff/pixel_difference.hpp"
#include "read/baked_file.hpp"
#include "read/fields.hpp"

namespace baker {

struct Sides {
  const BakedFile& before;
  const BakedFile& after;
  /// Compares only what sprites draw, wherever it lies.
  bool ignore_layout = false;
  /// How far each channel of a pixel may be off.
  int32_t tolerance = 0;
};

enum class Subject { file, atlas, sprite, animation, page, font };
inline bool is_in_atlas(Subject subject) {
  return subject == Subject::sprite || subject == Subject::animation;
}

/// A `moved` sprite has a new place, and draws as it did.
enum class Verb { changed, added, removed, renamed, moved };

struct Identity {
  std::string_view atlas;  ///< Only sprites and animations have one.
  std::string_view name;
  int32_t index = 0;
  auto operator<=>(const Identity&) const = default;
};

struct FieldChange {
  std::string_view field;
  Value before, after;
  bool is_placement = false;
};

/// A frame that differs, or that only one file has.
struct FrameChange {
  size_t number = 0;  ///< In the new animation; for a removed frame, in the old.
  std::optional<NamedFrame> before, after;
};

/// Its names point into the files.
struct Change {
  Subject subject = Subject::file;
  Verb verb = Verb::changed;
  Identity identity;
  Identity renamed_from;
  Match ids;
  std::vector<FieldChange> fields;
  std::vector<FrameChange> frames;
  /// For a page, only those outside every sprite.
  PixelChange pixels;

  void compare(std::string_view field, Value before, Value after) {
    if (before != after) fields.push_back({field, std::move(before), std::move(after)});
  }
  bool has_only_placement_fields() const {
    return std::ranges::all_of(fields, &FieldChange::is_placement);
  }
  bool is_real() const {
    return verb != Verb::changed || !fields.empty() || !frames.empty() || pixels.count() != 0;
  }
};

/// Added or removed if only one file has it, and otherwise changed in nothing so far.
Change start_change(Subject subject, Match ids, Identity identity);

/// Everything that a game could tell apart, by subject and then by name.
std::vector<Change> diff(const Sides& sides);

}  // namespace baker
