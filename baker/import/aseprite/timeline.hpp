// Times, tags and slices, which a native file and its JSON export have in common.
#pragma once

#include "import/importer.hpp"

namespace baker::aseprite {

/// A name, and where it is written: on a line of an export, or at a byte of a native file.
struct Label {
  std::string name;
  uint32_t line = 0;
  size_t offset = 0;
};

struct Tag : Label {
  int32_t from = 0, to = 0;  ///< Inclusive.
  bool is_reversed = false, is_ping_pong = false;
  uint32_t passes = 0;  ///< 0 is endless. Each way of a ping-pong is one.
};

struct Point {
  int32_t x = 0, y = 0;
};

/// A slice from one frame on, until its next key.
struct SliceKey {
  uint32_t frame = 0;
  Rect bounds;  ///< On the canvas. An empty one hides the slice.
  Rect centre;  ///< From the corner of `bounds`, as is the pivot. Empty unless a nine-slice.
  std::optional<Point> pivot;
};

struct Slice : Label {
  std::vector<SliceKey> keys;
  bool is_cut_short = false;  ///< It claims more keys than it holds.
};

struct Timeline {
  std::vector<uint32_t> milliseconds;  ///< By frame.
  /// Each frame's number in its drawing, by which slices count. Empty if that is its position.
  std::vector<uint32_t> numbers;
  std::vector<Tag> tags;
  std::vector<Slice> slices;
};

// For these, the document's sprites must be the frames in order, each with its rect.

/// For tags that count frames by position. Gives a timeline that has none a tag over all its
/// frames.
void tag_whole_if_untagged(Timeline& timeline, const Source& source);
/// Cuts a tag to a drawing of that many frames, with a warning. False if nothing is left of it.
bool fit_tag(Tag& tag, size_t frame_count, const Source& source);

/// The tags must count frames by position.
void add_animations(const Timeline& timeline, Document& document, const Source& source);
/// Gives the frames boxes and origins. In a file of one frame it also adds sprites.
void add_slices(Timeline timeline, Document& document, const Source& source);

/// "the tag 'run'", with its byte in a native file.
std::string describe(std::string_view kind, const Label& label);

/// How many records one with this name counts as, toward a limit that guards memory.
inline uint64_t weight_of(std::string_view name) { return 1 + name.size() / 64; }

}  // namespace baker::aseprite
