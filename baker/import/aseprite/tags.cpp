#include <map>

#include "import/aseprite/timeline.hpp"
#include "import/fields.hpp"
#include "model/text.hpp"

namespace baker::aseprite {
namespace {

/// Whether it plays back and forth, which a single frame cannot.
bool turns(const Tag& tag) { return tag.is_ping_pong && tag.to > tag.from; }

/// The frames of its animation. Ping-pong is written out, and shows each end frame once per turn.
uint64_t length_of(const Tag& tag) {
  const auto steps = static_cast<uint64_t>(tag.to - tag.from);
  if (!turns(tag)) return steps + 1;
  return tag.passes == 0 ? 2 * steps : tag.passes * steps + 1;
}

/// A later tag with an earlier one's name gets `#2`, `#3` and so on after it.
void rename_repeats(std::vector<Tag>& tags, const Source& source) {
  std::map<std::string, uint32_t> uses;
  for (Tag& tag : tags) uses[tag.name = std::string(trim(tag.name))] = 0;
  for (Tag& tag : tags) {
    uint32_t& count = uses[tag.name];
    if (++count == 1) continue;
    while (uses.contains(fmt::format("{}#{}", tag.name, count))) ++count;
    std::string name = fmt::format("{}#{}", tag.name, count);
    source.diagnostics.warning(
        {source.path, tag.line},
        "{} has the name of an earlier one, so its animation is named {}; rename one",
        describe("tag", tag), excerpt(name));
    tag.name = std::move(name);
  }
}

DescribedAnimation animation_of(const Tag& tag, const Timeline& timeline,
                                std::span<const DescribedSprite> frames) {
  DescribedAnimation animation;
  animation.name = checked_name(tag.name);
  animation.place.line = tag.line;
  animation.passes = turns(tag) ? std::min(tag.passes, 1U) : tag.passes;
  animation.frames.resize(length_of(tag));
  int32_t at = tag.is_reversed ? tag.to : tag.from;
  int32_t step = 0;
  for (DescribedFrame& frame : animation.frames) {
    const auto number = static_cast<size_t>(at);
    frame = {frames[number].name, frames[number].index, timeline.milliseconds[number]};
    if (at == tag.from) step = 1;
    if (at == tag.to) step = -1;
    at += step;
  }
  return animation;
}

}  // namespace

std::string describe(std::string_view kind, const Label& label) {
  return fmt::format("the {} {}{}", kind, excerpt(label.name),
                     label.offset == 0 ? "" : fmt::format(" at byte {}", label.offset));
}

void tag_whole_if_untagged(Timeline& timeline, const Source& source) {
  const auto last = static_cast<int32_t>(timeline.milliseconds.size()) - 1;
  if (timeline.tags.empty() && last > 0) timeline.tags.push_back({{source.stem()}, 0, last});
}

bool fit_tag(Tag& tag, size_t frame_count, const Source& source) {
  const int32_t from = std::max(tag.from, 0);
  const auto to =
      static_cast<int32_t>(std::min<int64_t>(tag.to, static_cast<int64_t>(frame_count) - 1));
  if (from > to || from != tag.from || to != tag.to) {
    source.diagnostics.warning(
        {source.path, tag.line},
        "{} runs from frame {} to {}, counting from 0, but the file has {}, so it is {}; {}",
        describe("tag", tag), tag.from, tag.to, counted(frame_count, "frame"),
        from > to ? "skipped" : "cut short",
        tag.line == 0 ? "correct or remove the tag"
                      : "export every frame, empty ones too, or bake the .aseprite file");
  }
  tag.from = from;
  tag.to = to;
  return from <= to;
}

void add_animations(const Timeline& timeline, Document& document, const Source& source) {
  document.has_numbered_animations = false;
  const std::span<const DescribedSprite> frames = document.sprites;
  std::vector<Tag> tags;
  for (Tag tag : timeline.tags) {
    if (trim(tag.name).empty()) {
      source.diagnostics.warning({source.path, tag.line},
                                 "{} has no name and is skipped; name it or remove it",
                                 describe("tag", tag));
    } else if (fit_tag(tag, frames.size(), source)) {
      tags.push_back(std::move(tag));
    }
  }
  rename_repeats(tags, source);

  // All are counted before any is written out, so that a refusal is quick.
  uint64_t weight = 1;
  for (const DescribedSprite& frame : frames) weight = std::max(weight, weight_of(frame.name));
  for (const Tag& tag : tags) document.make_room_for_frames(length_of(tag) * weight);
  for (const Tag& tag : tags) {
    source.diagnostics.attempt(source.path, tag.line, [&] {
      document.animations.push_back(animation_of(tag, timeline, frames));
    });
  }
}

}  // namespace baker::aseprite
