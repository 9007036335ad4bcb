// The frames' names cut an export into strips, each with its frames' numbers in their drawing. A
// tag then becomes one animation on each strip of its drawing that has some of its frames.
#include "import/aseprite/export_tags.hpp"

#include <charconv>
#include <map>
#include <set>

#include "import/aseprite/export_names.hpp"
#include "model/text.hpp"

namespace baker::aseprite {
namespace {

/// One of the files that the export was made from.
struct ExportedDrawing {
  std::span<Strip> strips;
  std::span<const Tag> tags = {};

  std::string_view title() const { return strips.front().title; }

  int64_t last_number() const {
    int64_t last = 0;
    for (const Strip& strip : strips) last = std::max<int64_t>(last, strip.numbers.back());
    return last;
  }
};

using TagRun = std::span<const Tag>;

int64_t last_tagged(TagRun tags) { return std::ranges::max(tags, {}, &Tag::to).to; }

/// Cuts `items` between each two neighbours that `lie_apart`.
template <class Item, class LieApart>
std::vector<std::span<Item>> runs_of(std::span<Item> items, LieApart lie_apart) {
  std::vector<std::span<Item>> runs;
  for (size_t start = 0, end = 1; end <= items.size(); ++end) {
    if (end < items.size() && !lie_apart(items[end - 1], items[end])) continue;
    runs.push_back(items.subspan(start, end - start));
    start = end;
  }
  return runs;
}

// The file lists each drawing's tags in turn, and does not say where one list ends. Each of the
// next three functions is a way to tell, which gives the drawings their tags or returns false.

/// With "{title}_{tag}" as the pattern for tags, or the like.
bool share_by_title(std::span<ExportedDrawing> drawings, TagRun tags) {
  for (ExportedDrawing& drawing : drawings) {
    const std::string_view title = drawing.title();
    const auto end = std::ranges::find_if_not(tags, [&](const Tag& tag) {
      return tag.name.size() > title.size() && tag.name.starts_with(title) &&
             contains("_-./: #", {&tag.name[title.size()], 1});
    });
    drawing.tags = {tags.begin(), end};
    tags = {end, tags.end()};
  }
  return tags.empty();
}

/// A drawing's tags are ordered by their start, and the longer first. So a step back starts a new
/// list, and there may be a list for every drawing that has several frames.
bool share_by_order(std::span<ExportedDrawing> drawings, TagRun tags) {
  const auto lists = runs_of(tags, [](const Tag& a, const Tag& b) {
    return b.from < a.from || (b.from == a.from && b.to >= a.to);
  });
  const bool is_for_all = lists.size() == drawings.size();
  auto list = lists.begin();
  for (ExportedDrawing& drawing : drawings) {
    drawing.tags = {};
    if (!is_for_all && drawing.last_number() == 0) continue;
    if (list == lists.end()) return false;
    drawing.tags = *list++;
    // Under Split Tags the numbers start again in each tag, and so tell nothing here.
    if (drawing.strips.front().tag.empty() && last_tagged(drawing.tags) > drawing.last_number()) {
      return false;
    }
  }
  return list == lists.end();
}

/// Tags mostly reach their drawing's last frame. That settles it if each list then fits just one
/// drawing, which is so when matching from the front and from the back agree.
bool share_by_length(std::span<ExportedDrawing> drawings, TagRun tags) {
  const auto lists = runs_of(tags, [](const Tag& a, const Tag& b) { return b.from <= a.from; });
  const auto match = [&](bool from_back) {
    std::vector<TagRun> by_drawing(drawings.size());
    size_t matched = 0;
    int64_t wanted = -1;
    for (size_t turn = 0; turn < drawings.size() && matched < lists.size(); ++turn) {
      const size_t drawing = from_back ? drawings.size() - 1 - turn : turn;
      const TagRun list = lists[from_back ? lists.size() - 1 - matched : matched];
      if (wanted < 0) wanted = last_tagged(list);
      if (wanted != drawings[drawing].last_number()) continue;
      by_drawing[drawing] = list;
      wanted = -1;
      ++matched;
    }
    return matched == lists.size() ? by_drawing : std::vector<TagRun>();
  };
  const std::vector<TagRun> shares = match(false);
  const auto start = [](TagRun list) { return list.data(); };
  if (shares.empty() || !std::ranges::equal(shares, match(true), {}, start, start)) return false;
  for (size_t i = 0; i < drawings.size(); ++i) drawings[i].tags = shares[i];
  return true;
}

void share_tags(std::span<ExportedDrawing> drawings, TagRun tags, const Source& source) {
  if (drawings.size() == 1) {
    drawings.front().tags = tags;
  } else if (!share_by_title(drawings, tags) && !share_by_order(drawings, tags) &&
             !share_by_length(drawings, tags)) {
    for (ExportedDrawing& drawing : drawings) drawing.tags = {};
    source.diagnostics.warning(
        {source.path, tags.front().line},
        "the sheet holds {} drawings and does not tell which tags are whose, so they are skipped; "
        "export with --tagname-format {{title}}_{{tag}}, or each drawing by itself",
        drawings.size());
  }
}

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

/// For strips that are each named after a tag. Their numbers become the drawing's.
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

/// For a lone strip whose tags may as well count by position as by number: the position of the
/// first frame at which the two differ. Frames 1 to n may lack an empty frame 0, or be numbered
/// from 1.
std::optional<size_t> doubt_of_numbers(std::span<const Strip> strips, TagRun tags,
                                       std::string_view version) {
  if (strips.size() != 1 || !strips[0].tag.empty() || tags.empty()) return std::nullopt;
  const std::vector<uint32_t>& numbers = strips[0].numbers;
  const bool counts_from_one = numbers.front() == 1 && numbers.back() == numbers.size();
  if (last_tagged(tags) >= std::ssize(numbers) ||
      (!counts_from_one && !may_have_moved_tags(version))) {
    return std::nullopt;
  }
  for (size_t position = 0; position < numbers.size(); ++position) {
    if (numbers[position] != position) return position;
  }
  return std::nullopt;
}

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
  std::vector<ExportedDrawing> drawings;
  const auto differ = [](const Strip& a, const Strip& b) { return a.title != b.title; };
  for (const std::span<Strip> run : runs_of(std::span(strips), differ)) drawings.push_back({run});
  share_tags(drawings, timeline.tags, source);

  std::vector<Clip> clips;
  for (const ExportedDrawing& drawing : drawings) {
    const size_t first = clips.size();
    if (!drawing.tags.empty() && !drawing.strips.front().tag.empty()) {
      add_split_clips(drawing, clips);
    } else {
      add_clips(drawing, drawings.size() == 1 ? stem_of(source) : std::string(drawing.title()),
                clips, source);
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
