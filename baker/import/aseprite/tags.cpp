#include "import/aseprite/timeline.hpp"
#include "import/fields.hpp"
#include "model/text.hpp"

namespace baker::aseprite {
namespace {

bool turns(const Tag& tag) { return tag.is_ping_pong && tag.to > tag.from; }

/// With ping-pong written out, in which a turning frame plays once.
uint64_t length_of(const Tag& tag) {
  const auto steps = static_cast<uint64_t>(tag.to - tag.from);
  if (!turns(tag)) return steps + 1;
  return tag.passes == 0 ? 2 * steps : tag.passes * steps + 1;
}

void check_range(const Tag& tag, size_t frame_count) {
  if (tag.from >= 0 && tag.from <= tag.to && static_cast<size_t>(tag.to) < frame_count) return;
  throw Error("{} runs from frame {} to {}, counting from 0, but the file has {}; {}",
              describe("tag", tag), tag.from, tag.to, counted(frame_count, "frame"),
              tag.line == 0 ? "correct or remove the tag"
                            : "export every frame, empty ones too, or bake the .aseprite file");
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

std::string stem_of(const Source& source) { return required_name(name_from(source.path.stem())); }

std::string describe(std::string_view kind, const Label& label) {
  return fmt::format("the {} {}{}", kind, excerpt(label.name),
                     label.offset == 0 ? "" : fmt::format(" at byte {}", label.offset));
}

void add_animations(const Timeline& timeline, Document& document, const Source& source) {
  document.has_numbered_animations = false;
  const std::span<const DescribedSprite> frames = document.sprites;
  std::vector<Tag> tags;
  if (timeline.tags.empty() && frames.size() > 1) {
    tags.push_back({{stem_of(source)}, 0, static_cast<int32_t>(frames.size() - 1)});
  }
  for (const Tag& tag : timeline.tags) {
    if (trim(tag.name).empty()) {
      source.diagnostics.warning({source.path, tag.line},
                                 "{} has no name and is skipped; name it or remove it",
                                 describe("tag", tag));
    } else if (source.diagnostics.attempt(source.path, tag.line,
                                          [&] { check_range(tag, frames.size()); })) {
      tags.push_back(tag);
    }
  }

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
