#pragma once

#include "diff/matching.hpp"
#include "read/baked_file.hpp"
#include "read/fields.hpp"

namespace baker {

struct Sides {
  const BakedFile& before;
  const BakedFile& after;
  /// Compares only what sprites draw, wherever it lies.
  bool ignore_layout = false;
};

enum class Subject { file, atlas, sprite, animation, page, font };
inline bool is_in_atlas(Subject subject) {
  return subject == Subject::sprite || subject == Subject::animation;
}

/// A `moved` sprite has a new place, and draws as it did.
enum class Verb { changed, added, removed, renamed, moved };

struct Identity {
  std::string atlas;  ///< Only sprites and animations have one.
  std::string name;
  int32_t index = 0;
  auto operator<=>(const Identity&) const = default;
};

struct FieldChange {
  std::string_view field;
  Value before, after;
};

/// A frame that differs, or that only one file has.
struct FrameChange {
  size_t number = 0;  ///< In the new animation; for a removed frame, in the old.
  std::optional<NamedFrame> before, after;
};

struct Change {
  Subject subject = Subject::file;
  Verb verb = Verb::changed;
  Identity identity;
  Identity renamed_from;
  Match ids;
  std::vector<FieldChange> fields;
  std::vector<FrameChange> frames;
  /// For a page, only those outside every sprite.
  uint64_t changed_pixels = 0;

  void compare(std::string_view field, Value before, Value after) {
    if (before != after) fields.push_back({field, std::move(before), std::move(after)});
  }
  bool is_real() const {
    return verb != Verb::changed || !fields.empty() || !frames.empty() || changed_pixels != 0;
  }
};

/// Added or removed if only one file has it, and otherwise changed in nothing so far.
Change start_change(Subject subject, Match ids, Identity identity);

/// Everything that a game could tell apart, by subject and then by name.
std::vector<Change> diff(const Sides& sides);

}  // namespace baker
