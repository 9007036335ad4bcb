// The frames' names cut an export into strips, each with its frames' numbers in their drawing. A
// tag then becomes one animation on each strip of its drawing that has some of its frames.
#include "import/aseprite/export_tags.hpp"

#include <charconv>
#include <map>
#include <set>

#include "import/aseprite/export_drawings.hpp"
#include "model/text.hpp"

namespace baker::aseprite {
namespace {

/// A tag on the frames of one strip, counted by position in the export.
struct Clip {
  Tag tag;
  const Strip* strip;
  bool is_one_of_several_layers = false;
};

/// Nothing if the strip has none of the tag's frames.
std::optional<Clip> clip_of(Tag tag, const Strip& strip) {
  const auto position_of = [&](int64_t number) {
    const auto found = std::ranges::lower_bound(strip.numbers, number, std::less());
    return static_cast<int32_t>(strip.start) + static_cast<int32_t>(found - strip.numbers.begin());
  };
  tag.from = position_of(tag.from);
  tag.to = position_of(int64_t{tag.to} + 1) - 1;
  if (tag.from > tag.to) return std::nullopt;
  return Clip{std::move(tag), &strip};
}

/// For the option Split Tags, which names each strip after a tag. It also makes the strips' numbers
/// count from the start of the drawing.
void add_split_clips(const ExportedDrawing& drawing, std::vector<Clip>& clips) {
  std::map<std::string_view, std::vector<const Tag*>> by_name;
  for (const Tag& tag : drawing.tags) by_name[trim(tag.name)].push_back(&tag);
  std::map<std::pair<std::string_view, std::string_view>, size_t> turns;
  for (Strip& strip : drawing.strips) {
    const std::vector<const Tag*>& namesakes = by_name[strip.tag];
    if (namesakes.empty()) continue;
    Tag tag = *namesakes[turns[{strip.layer, strip.tag}]++ % namesakes.size()];
    if (tag.from > 0 && strip.numbers.back() <= int64_t{tag.to} - tag.from) {
      for (uint32_t& number : strip.numbers) number += static_cast<uint32_t>(tag.from);
    }
    tag.from = static_cast<int32_t>(strip.start);
    tag.to = static_cast<int32_t>(strip.start + strip.numbers.size() - 1);
    clips.push_back({std::move(tag), &strip});
  }
}

/// A clip for each tag on each strip. Without tags, a strip is one clip named `untagged_name`.
void add_clips(const ExportedDrawing& drawing, const std::string& untagged_name,
               std::vector<Clip>& clips, const Source& source) {
  if (drawing.strips.size() * drawing.tags.size() > limits::animation_frames) {
    throw Error("{} on {} are over the limit of {} animations; split the file",
                counted(drawing.tags.size(), "tag"), counted(drawing.strips.size(), "layer"),
                limits::animation_frames);
  }
  const auto frame_count = static_cast<size_t>(drawing.last_number()) + 1;
  for (Tag tag : drawing.tags) {
    if (!fit_tag(tag, frame_count, source)) continue;
    for (const Strip& strip : drawing.strips) {
      if (auto clip = clip_of(tag, strip)) clips.push_back(std::move(*clip));
    }
  }
  for (const Strip& strip : drawing.strips) {
    if (!drawing.tags.empty() || strip.numbers.size() == 1) continue;
    clips.push_back(*clip_of({{untagged_name}, 0, INT32_MAX}, strip));
  }
}

/// "run", or "run (arm)" where the drawing has several layers, and "hero/run" where several
/// drawings have that tag.
std::vector<Tag> named_apart(std::vector<Clip> clips) {
  std::map<std::string, std::set<std::string_view>> titles;
  for (const Clip& clip : clips) titles[clip.tag.name].insert(clip.strip->title);
  std::vector<Tag> tags;
  for (auto& [tag, strip, is_one_of_several_layers] : clips) {
    if (!trim(tag.name).empty()) {
      if (titles[tag.name].size() > 1) tag.name = fmt::format("{}/{}", strip->title, tag.name);
      if (is_one_of_several_layers) tag.name += fmt::format(" ({})", strip->layer);
    }
    tags.push_back(std::move(tag));
  }
  return tags;
}

/// Until March 2022, Aseprite mostly moved the tags itself when it left out empty frames.
bool may_have_moved_tags(std::string_view version) {
  const auto is_before = [&](std::string_view series, int release) {
    int number = release;
    if (version.starts_with(series)) {
      std::from_chars(version.data() + series.size(), version.data() + version.size(), number);
    }
    return number < release;
  };
  return is_before("1.2.", 35) || is_before("1.3-beta", 16);
}

/// Whether it is unclear if a lone strip's tags count frames by number or by position. Frames 1 to
/// n may lack an empty frame 0 or be numbered from 1, and an old Aseprite may have moved the tags.
/// Gives the position of the first frame for which that makes a difference.
std::optional<size_t> doubt_of_numbers(std::span<const Strip> strips, std::span<const Tag> tags,
                                       std::string_view version) {
  if (strips.size() != 1 || !strips[0].tag.empty() || tags.empty()) return std::nullopt;
  const std::vector<uint32_t>& numbers = strips[0].numbers;
  const bool counts_from_one = numbers.front() == 1 && numbers.back() == numbers.size();
  if (std::ranges::max(tags, {}, &Tag::to).to >= std::ssize(numbers) ||
      (!counts_from_one && !may_have_moved_tags(version))) {
    return std::nullopt;
  }
  for (size_t position = 0; position < numbers.size(); ++position) {
    if (numbers[position] != position) return position;
  }
  return std::nullopt;
}

/// Leaves the tags counting by position, with a warning if there is a `doubtful` frame.
void keep_positions(Timeline& timeline, const DescribedSprite* doubtful, const Source& source) {
  if (doubtful != nullptr && !timeline.tags.empty()) {
    source.diagnostics.warning(
        {source.path, doubtful->line},
        "the number in {} suggests that the export left frames out or joined several layers or "
        "drawings, so tags may play the wrong frames; export every frame with the default item "
        "filename, or bake the .aseprite file",
        excerpt(doubtful->name));
  }
  tag_whole_if_untagged(timeline, source);
}

}  // namespace

void place_tags(Timeline& timeline, std::span<const DescribedSprite> frames,
                std::string_view version, const Source& source) {
  std::vector<Strip> strips = strips_of(frames, timeline.tags);
  if (strips.empty()) {
    return keep_positions(timeline, first_break_in_numbers(frames, timeline.tags), source);
  }
  if (const auto position = doubt_of_numbers(strips, timeline.tags, version)) {
    return keep_positions(timeline, &frames[*position], source);
  }
  const std::vector<ExportedDrawing> drawings = drawings_of(strips, timeline.tags, source);

  std::vector<Clip> clips;
  for (const ExportedDrawing& drawing : drawings) {
    const size_t first = clips.size();
    if (!drawing.tags.empty() && !drawing.strips.front().tag.empty()) {
      add_split_clips(drawing, clips);
    } else {
      add_clips(drawing, drawings.size() == 1 ? source.stem() : std::string(drawing.title()), clips,
                source);
    }
    const bool has_layers = std::ranges::any_of(drawing.strips, [&](const Strip& strip) {
      return strip.layer != drawing.strips.front().layer;
    });
    for (size_t i = first; i < clips.size(); ++i) clips[i].is_one_of_several_layers = has_layers;
  }
  timeline.tags = named_apart(std::move(clips));
  for (const Strip& strip : strips) {
    timeline.numbers.insert(timeline.numbers.end(), strip.numbers.begin(), strip.numbers.end());
  }
  if (drawings.size() > 1 && !timeline.slices.empty()) {
    source.diagnostics.warning({source.path, timeline.slices.front().line},
                               "the sheet holds {} drawings and does not tell which slices are "
                               "whose, so they are skipped; export each drawing by itself",
                               drawings.size());
    timeline.slices.clear();
  }
}

}  // namespace baker::aseprite
