// What differs between two baked files, as a list of changes that every report is made from.
#pragma once

#include "diff/matching.hpp"
#include "diff/pixel_difference.hpp"
#include "read/baked_file.hpp"
#include "read/named_frames.hpp"

namespace baker {

/// The two files, and how to compare them.
struct Sides {
  const BakedFile& before;
  const BakedFile& after;
  /// Compares only what sprites draw, wherever it lies.
  bool ignore_layout = false;
  /// How far each channel of a pixel may be off.
  int32_t tolerance = 0;

  /// Files did not record groups before format 3, so theirs are not known to differ.
  bool compares_groups() const {
    return !ignore_layout && before->format_version() >= 3 && after->format_version() >= 3;
  }
};

/// A `companion` is one sprite's part of a companion page.
enum class Subject {
  file,
  atlas,
  sprite,
  companion,
  animation,
  group,
  page,
  font,
  face,
  glyph,
  kerning
};
inline bool is_in_atlas(Subject subject) {
  return subject == Subject::sprite || subject == Subject::companion ||
         subject == Subject::animation;
}

inline bool is_in_face(Subject subject) { return subject >= Subject::face; }

/// A `moved` sprite or glyph has a new place, and draws as it did.
enum class Verb { changed, added, removed, renamed, moved };

struct Identity {
  std::string_view atlas;  ///< Of a sprite, a companion or an animation.
  std::string_view name;
  int32_t index = 0;             ///< For a face and what is in it, the face's size.
  std::string_view suffix = {};  ///< Of a companion, which is otherwise named as its sprite is.
  std::array<char32_t, 2> codes = {};  ///< That of a glyph, or those of a kerning pair.
  auto operator<=>(const Identity&) const = default;
};

struct FieldChange {
  std::string_view field;
  Value before, after;
  bool is_placement = false;  ///< It says only where the pixels lie.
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
  Match ids;  ///< For a companion, those of its sprite.
  std::vector<FieldChange> fields;
  std::vector<FrameChange> frames;
  /// For a page, only those outside every sprite.
  PixelChange pixels;
  /// In the levels below the full one, of a page whose full level is the same.
  PixelChange mips;

  void compare(std::string_view field, Value before, Value after) {
    if (before != after) fields.push_back({field, std::move(before), std::move(after)});
  }
  bool has_only_placement_fields() const {
    return std::ranges::all_of(fields, &FieldChange::is_placement);
  }
  /// False while nothing is known to differ.
  bool has_difference() const {
    return verb != Verb::changed || !fields.empty() || !frames.empty() || pixels.count() != 0 ||
           mips.count() != 0;
  }
};

/// Added or removed if only one file has it, and otherwise changed in nothing so far.
Change start_change(Subject subject, Match ids, Identity identity);

/// The same for each name that either list has.
template <class Record>
std::vector<Change> start_changes(Subject subject, const atlasbin::List<Record>& before,
                                  const atlasbin::List<Record>& after) {
  std::vector<Change> changes;
  for (const Match& ids : match_by_name(before, after)) {
    const auto [was, is] = ids.records_in(before, after);
    changes.push_back(start_change(subject, ids, {"", ids.new_id ? is.name : was.name}));
  }
  return changes;
}

/// Everything that a game could tell apart, by subject and then by name.
std::vector<Change> diff(const Sides& sides);

}  // namespace baker
