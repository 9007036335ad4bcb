#include "diff/diff_wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

#include "model/text.hpp"

namespace baker {
namespace {

using Phrases = std::vector<std::string>;

std::string old_and_new(std::string_view what, std::string_view before, std::string_view after) {
  return fmt::format("{} {} -> {}", what, before, after);
}

void add_boxes(Phrases& phrases, const FieldChange& change) {
  std::map<std::string_view, std::pair<Value, Value>> boxes;
  if (const auto* rects = std::get_if<NamedRects>(&change.before)) {
    for (const auto& [name, rect] : *rects) boxes[name].first = rect;
  }
  if (const auto* rects = std::get_if<NamedRects>(&change.after)) {
    for (const auto& [name, rect] : *rects) boxes[name].second = rect;
  }
  for (const auto& [name, box] : boxes) {
    if (box.first == box.second) continue;
    phrases.push_back(old_and_new("box " + quote(name), to_text(box.first), to_text(box.second)));
  }
}

std::string frame_phrase(const FrameChange& change) {
  const auto sprite = [](const NamedFrame& frame) {
    return with_index(quote(frame.name), frame.index);
  };
  const auto& [number, before, after] = change;
  Phrases parts;
  if (before && after) {
    const auto compare = [&](std::string_view what, const auto& was, const auto& is) {
      if (was != is) parts.push_back(old_and_new(what, fmt::to_string(was), fmt::to_string(is)));
    };
    compare("sprite", sprite(*before), sprite(*after));
    compare("ms", before->milliseconds, after->milliseconds);
    compare("flip", flip_name(before->flip), flip_name(after->flip));
  } else if (before) {
    parts.push_back("removed, was " + sprite(*before));
  } else if (after) {
    parts.push_back("added, " + sprite(*after));
  }
  return fmt::format("frame {} {}", number, fmt::join(parts, ", "));
}

void add_frames(Phrases& phrases, std::span<const FrameChange> frames) {
  constexpr size_t most = 8;
  for (const FrameChange& frame : frames.first(std::min(frames.size(), most))) {
    phrases.push_back(frame_phrase(frame));
  }
  if (frames.size() > most) phrases.push_back(counted(frames.size() - most, "more frame"));
}

}  // namespace

std::string_view name_of(Subject subject) {
  constexpr std::array names{"file", "atlas", "sprite", "animation", "page", "font"};
  return names.at(static_cast<size_t>(subject));
}

std::string_view name_of(Verb verb) {
  constexpr std::array names{"changed", "added", "removed", "renamed", "moved"};
  return names.at(static_cast<size_t>(verb));
}

std::string label_of(const Change& change) {
  const Identity& identity = change.identity;
  if (change.subject == Subject::file) return "";
  if (!is_in_atlas(change.subject)) return quote(identity.name);
  return sprite_label(identity.atlas, identity.name, identity.index);
}

std::vector<std::string> details_of(const Change& change) {
  std::vector<std::string> details;
  if (change.verb == Verb::renamed) {
    const Identity& former = change.renamed_from;
    details.push_back("was " + sprite_label(former.atlas, former.name, former.index));
  }
  if (change.changed_pixels != 0) {
    details.push_back(counted(change.changed_pixels, "pixel") +
                      (change.subject == Subject::page ? " outside every sprite" : ""));
  }
  for (const FieldChange& field : change.fields) {
    if (field.field == "boxes") {
      add_boxes(details, field);
    } else {
      details.push_back(old_and_new(field.field, to_text(field.before), to_text(field.after)));
    }
  }
  add_frames(details, change.frames);
  return details;
}

std::vector<std::string> summary_of(const std::vector<Change>& changes, bool ignore_layout) {
  std::map<std::pair<Subject, Verb>, size_t> counts;
  for (const Change& change : changes) ++counts[{change.subject, change.verb}];

  std::string real;
  std::string moved;
  for (const auto& [kind, count] : counts) {
    const auto [subject, verb] = kind;
    const std::string things =
        counted(count, name_of(subject), subject == Subject::atlas ? "atlases" : "");
    if (verb == Verb::moved) {
      moved = things + " only moved, with no change to what is drawn.";
    } else {
      real += fmt::format("{}{} {}", real.empty() ? "" : ", ",
                          subject == Subject::file ? "Settings" : things, name_of(verb));
    }
  }
  std::vector<std::string> sentences;
  if (changes.empty()) sentences.emplace_back("No differences.");
  if (!real.empty()) sentences.push_back(real + '.');
  if (!moved.empty()) sentences.push_back(moved);
  if (ignore_layout) {
    sentences.emplace_back("Placement and the pixels outside sprites were left out.");
  }
  return sentences;
}

}  // namespace baker
