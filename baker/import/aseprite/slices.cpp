#include <numeric>

#include "import/aseprite/timeline.hpp"
#include "import/fields.hpp"
#include "import/packed_sprite.hpp"
#include "model/text.hpp"

namespace baker::aseprite {
namespace {

/// A bad slice spoils nothing else, so an Error from `work` is only a warning.
template <class Work>
void attempt(const Slice& slice, std::string_view loss, const Source& source, Work work) {
  try {
    work();
  } catch (const Error& problem) {
    source.diagnostics.warning({source.path, slice.line}, "{} {}, as {}", describe("slice", slice),
                               loss, problem.what());
  }
}

void check_values(const SliceKey& key) {
  const Point pivot = key.pivot.value_or(Point{});
  for (const Rect& rect : {key.bounds, key.centre, Rect{pivot.x, pivot.y}}) checked_box(rect);
  checked_size(key.bounds.size(), "a key");
}

/// The slices that are sound and have a name of their own, each with its keys in order.
std::vector<Slice> usable(std::vector<Slice> slices, const Source& source) {
  std::vector<Slice> kept;
  std::set<std::string> names;
  for (Slice& slice : slices) {
    if (slice.is_cut_short) {
      source.diagnostics.warning(
          {source.path, slice.line},
          "{} claims more keys than the {} that it holds; check it, and save the file again",
          describe("slice", slice), slice.keys.size());
    }
    attempt(slice, "is skipped", source, [&] {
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

/// Calls `visit(slice, key, first, end)` for each run of frames in which a slice shows. `numbers`
/// are the frames', sorted, and the run is of positions among them.
template <class Visit>
void for_each_run(std::span<const Slice> slices, std::span<const uint32_t> numbers, Visit visit) {
  const auto position_of = [&](const SliceKey& key) {
    return static_cast<size_t>(std::ranges::lower_bound(numbers, key.frame) - numbers.begin());
  };
  for (const Slice& slice : slices) {
    for (size_t i = 0; i < slice.keys.size(); ++i) {
      const SliceKey& key = slice.keys[i];
      const size_t first = position_of(key);
      const size_t end =
          i + 1 < slice.keys.size() ? position_of(slice.keys[i + 1]) : numbers.size();
      if (first < end && !key.bounds.empty()) visit(slice, key, first, end);
    }
  }
}

void check_totals(std::span<const Slice> slices, std::span<const uint32_t> numbers) {
  const size_t frame_count = numbers.size();
  uint64_t boxes = 0;
  uint64_t sprite_pixels = 0;
  for_each_run(slices, numbers,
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

/// Gives the frames their boxes and origins. They are in the order of their `numbers`.
void mark_frames(std::span<const Slice> slices, std::span<const uint32_t> numbers,
                 std::span<DescribedSprite* const> frames) {
  std::vector<bool> has_origin(frames.size());
  for_each_run(slices, numbers,
               [&](const Slice& slice, const SliceKey& key, size_t first, size_t end) {
                 for (size_t i = first; i < end; ++i) {
                   add_box(*frames[i], slice.name, key.bounds);
                   if (!key.pivot || has_origin[i]) continue;
                   has_origin[i] = true;
                   set_origin(*frames[i], key.bounds.x + key.pivot->x, key.bounds.y + key.pivot->y);
                 }
               });
  for (DescribedSprite* frame : frames) std::ranges::sort(frame->boxes, {}, &Box::name);
}

/// A sprite of a slice's `bounds`. Where those reach past the frame's stored pixels, it is trimmed.
DescribedSprite part_of(const DescribedSprite& frame, const Rect& bounds) {
  const Region& region = frame.region;
  if (region.rotation != Rotation::none) {
    throw Error("the frame is stored rotated; export without rotation");
  }
  const Rect& stored = *region.rect;
  const Rect on_canvas{region.left - frame.overhang.left, region.top - frame.overhang.top,
                       stored.width, stored.height};
  const Rect part = intersection(on_canvas, bounds);
  DescribedSprite sprite;
  sprite.region.rect =
      part.empty() ? Rect{} : part.moved(stored.x - on_canvas.x, stored.y - on_canvas.y);
  set_trim(sprite, bounds.size(), part.x - bounds.x, part.y - bounds.y);
  return sprite;
}

void add_sprite(const Slice& slice, const SliceKey& key, Document& document, const Source& source) {
  const auto set_centre = [&](DescribedSprite& sprite) {
    if (key.centre.empty()) return;
    attempt(slice, "gives no nine-slice", source,
            [&] { set_slice(sprite, insets_around(sprite, key.centre)); });
  };
  DescribedSprite& frame = document.sprites.front();
  if (slice.name == frame.name) {
    const Size canvas = written_size(frame);
    if (key.bounds == Rect{0, 0, canvas.width, canvas.height}) {
      set_centre(frame);
    } else {
      source.diagnostics.warning({source.path, slice.line},
                                 "{} gives no sprite, as the whole frame has that name; rename it",
                                 describe("slice", slice));
    }
    return;
  }
  DescribedSprite sprite = part_of(frame, key.bounds);
  sprite.name = slice.name;
  sprite.line = slice.line;
  set_centre(sprite);
  if (key.pivot) set_origin(sprite, key.pivot->x, key.pivot->y);
  document.sprites.push_back(std::move(sprite));
}

}  // namespace

void add_slices(Timeline timeline, Document& document, const Source& source) {
  const std::vector<Slice> slices = usable(std::move(timeline.slices), source);
  std::vector<uint32_t>& numbers = timeline.numbers;
  if (numbers.empty()) {
    numbers.resize(document.sprites.size());
    std::iota(numbers.begin(), numbers.end(), 0);
  }
  std::vector<DescribedSprite*> frames(numbers.size());
  std::iota(frames.begin(), frames.end(), document.sprites.data());
  std::ranges::sort(frames, {}, [&](const DescribedSprite* frame) {
    return numbers[static_cast<size_t>(frame - document.sprites.data())];
  });
  std::ranges::sort(numbers);

  check_totals(slices, numbers);
  mark_frames(slices, numbers, frames);
  if (frames.size() != 1) return;
  for_each_run(slices, numbers, [&](const Slice& slice, const SliceKey& key, size_t, size_t) {
    attempt(slice, "gives no sprite", source, [&] { add_sprite(slice, key, document, source); });
  });
}

}  // namespace baker::aseprite
