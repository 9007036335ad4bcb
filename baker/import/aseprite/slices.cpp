#include "import/aseprite/timeline.hpp"
#include "import/fields.hpp"
#include "import/packed_sprite.hpp"
#include "model/text.hpp"

namespace baker::aseprite {
namespace {

/// Reports an Error from `work` as one of that slice.
template <class Work>
void attempt(const Slice& slice, const Source& source, Work work) {
  try {
    work();
  } catch (const Error& problem) {
    source.diagnostics.error({source.path, slice.line}, "in {}, {}", describe("slice", slice),
                             problem.what());
  }
}

void check_values(const SliceKey& key) {
  const Point pivot = key.pivot.value_or(Point{});
  for (const Rect& rect : {key.bounds, key.centre, Rect{pivot.x, pivot.y}}) checked_box(rect);
  checked_size(key.bounds.size(), "a key");
}

/// Those that are sound and have a name of their own, each with its keys in order.
std::vector<Slice> usable(std::vector<Slice> slices, const Source& source) {
  std::vector<Slice> kept;
  std::set<std::string> names;
  for (Slice& slice : slices) {
    attempt(slice, source, [&] {
      slice.name = checked_name(slice.name);
      std::ranges::for_each(slice.keys, check_values);
      if (slice.name.empty() || !names.insert(slice.name).second) {
        source.diagnostics.warning({source.path, slice.line},
                                   "{} has {} and is skipped; rename or remove it",
                                   describe("slice", slice),
                                   slice.name.empty() ? "no name" : "the name of an earlier one");
        return;
      }
      drop_repeats(slice.keys, Winner::last, &SliceKey::frame, [](const auto&, const auto&) {});
      kept.push_back(std::move(slice));
    });
  }
  return kept;
}

/// Calls `visit(slice, key, first, end)` for each run of frames in which a slice shows.
template <class Visit>
void for_each_run(std::span<const Slice> slices, size_t frame_count, Visit visit) {
  for (const Slice& slice : slices) {
    for (size_t i = 0; i < slice.keys.size(); ++i) {
      const SliceKey& key = slice.keys[i];
      const size_t next = i + 1 < slice.keys.size() ? slice.keys[i + 1].frame : frame_count;
      const size_t end = std::min(next, frame_count);
      if (key.frame < end && !key.bounds.empty()) visit(slice, key, size_t{key.frame}, end);
    }
  }
}

void check_totals(std::span<const Slice> slices, size_t frame_count) {
  uint64_t boxes = 0;
  uint64_t sprite_pixels = 0;
  for_each_run(slices, frame_count,
               [&](const Slice& slice, const SliceKey& key, size_t first, size_t end) {
                 boxes += (end - first) * weight_of(slice.name);
                 if (frame_count == 1) sprite_pixels += key.bounds.size().area();
                 if (sprite_pixels <= limits::aseprite_sprite_pixels) return;
                 throw Error(
                     "with {}, the slices cover more than the limit of {} pixels; shrink or "
                     "remove some",
                     describe("slice", slice), limits::aseprite_sprite_pixels);
               });
  if (boxes > limits::aseprite_boxes) {
    throw Error(
        "the slices give {} boxes on {}, over the limit of {}; remove some or split the file",
        boxes, counted(frame_count, "frame"), limits::aseprite_boxes);
  }
}

void mark_frames(std::span<const Slice> slices, std::span<DescribedSprite> frames) {
  std::vector<bool> has_origin(frames.size());
  for_each_run(slices, frames.size(),
               [&](const Slice& slice, const SliceKey& key, size_t first, size_t end) {
                 for (size_t i = first; i < end; ++i) {
                   frames[i].boxes.push_back({slice.name, key.bounds});
                   if (!key.pivot || has_origin[i]) continue;
                   has_origin[i] = true;
                   set_origin(frames[i], key.bounds.x + key.pivot->x, key.bounds.y + key.pivot->y);
                 }
               });
  for (DescribedSprite& frame : frames) std::ranges::sort(frame.boxes, {}, &Box::name);
}

void set_centre(DescribedSprite& sprite, const Rect& centre) {
  if (!centre.empty()) set_slice(sprite, insets_around(sprite, centre));
}

/// A slice may reach past the pixels that are stored, and then arrives trimmed.
Region part_of(const Region& frame, const Rect& bounds) {
  if (frame.rotation != Rotation::none) {
    throw Error("the frame is stored rotated; export without rotation");
  }
  const Rect& stored = *frame.rect;
  const Rect part = intersection({frame.left, frame.top, stored.width, stored.height}, bounds);
  Region region;
  region.rect = part.empty() ? Rect{} : part.moved(stored.x - frame.left, stored.y - frame.top);
  set_trim(region, bounds.size(), part.x - bounds.x, part.y - bounds.y);
  return region;
}

void add_sprite(const Slice& slice, const SliceKey& key, Document& document, const Source& source) {
  DescribedSprite& frame = document.sprites.front();
  if (slice.name == frame.name) {
    const Size canvas = frame.region.full_size_in({});
    if (key.bounds == Rect{0, 0, canvas.width, canvas.height}) {
      set_centre(frame, key.centre);
    } else {
      source.diagnostics.warning({source.path, slice.line},
                                 "{} gives no sprite, as the whole frame has that name; rename it",
                                 describe("slice", slice));
    }
    return;
  }
  DescribedSprite sprite;
  sprite.name = slice.name;
  sprite.line = slice.line;
  sprite.region = part_of(frame.region, key.bounds);
  set_centre(sprite, key.centre);
  if (key.pivot) set_origin(sprite, key.pivot->x, key.pivot->y);
  document.sprites.push_back(std::move(sprite));
}

}  // namespace

void add_slices(std::vector<Slice> slices, Document& document, const Source& source) {
  slices = usable(std::move(slices), source);
  check_totals(slices, document.sprites.size());
  mark_frames(slices, document.sprites);
  if (document.sprites.size() != 1) return;
  for_each_run(slices, 1, [&](const Slice& slice, const SliceKey& key, size_t, size_t) {
    attempt(slice, source, [&] { add_sprite(slice, key, document, source); });
  });
}

}  // namespace baker::aseprite
