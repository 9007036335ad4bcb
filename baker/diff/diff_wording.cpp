#include "diff/diff_wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

#include "diff/update_cost.hpp"
#include "model/text.hpp"
#include "read/spelling.hpp"

namespace baker {
namespace {

using Phrases = std::vector<std::string>;

std::string old_and_new(std::string_view what, std::string_view before, std::string_view after) {
  return fmt::format("{} {} -> {}", what, before, after);
}

/// Only all is 100%, and only nothing is 0%.
std::string percent(const PixelChange& pixels) {
  const uint64_t whole = pixels.visible * 100 / pixels.area;
  return whole == 0 ? "under 1%" : fmt::format("{}%", whole);
}

void add_pixels(Phrases& phrases, const PixelChange& pixels, std::string_view where) {
  if (pixels.visible != 0) {
    phrases.push_back(fmt::format("{}{} ({}) off by up to {} of 255 in a channel",
                                  counted(pixels.visible, "pixel"), where, percent(pixels),
                                  pixels.largest));
  }
  if (pixels.hidden != 0) {
    phrases.push_back(
        fmt::format("hidden colour in {}{}", counted(pixels.hidden, "transparent pixel"), where));
  }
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
    phrases.push_back(old_and_new((change.field == "boxes" ? "box " : "drawn box ") + quote(name),
                                  to_text(box.first), to_text(box.second)));
  }
}

std::string_view flip_phrase(atlasbin::Flip flip) {
  if (flip.horizontal) return flip.vertical ? "flipped both ways" : "flipped horizontally";
  return flip.vertical ? "flipped vertically" : "unflipped";
}

std::string frame_phrase(const FrameChange& change) {
  const auto sprite = [](const NamedFrame& frame) {
    return with_index(quote(frame.name), frame.index);
  };
  const auto& [number, before, after] = change;
  Phrases parts;
  if (before && after) {
    const auto compare = [&](std::string_view verb, std::string_view was, std::string_view is) {
      if (was != is) parts.push_back(fmt::format("{} {} (was {})", verb, is, was));
    };
    const auto time = [](const NamedFrame& frame) {
      return fmt::format("{} ms", frame.milliseconds);
    };
    compare("shows", sprite(*before), sprite(*after));
    compare("lasts", time(*before), time(*after));
    compare("is", flip_phrase(before->flip), flip_phrase(after->flip));
  } else if (before) {
    parts.push_back("removed, was " + sprite(*before));
  } else if (after) {
    parts.push_back("added, " + sprite(*after));
  }
  return fmt::format("frame {} {}", number, fmt::join(parts, " and "));
}

void add_frames(Phrases& phrases, std::span<const FrameChange> frames) {
  constexpr size_t most = 8;
  for (const FrameChange& frame : frames.first(std::min(frames.size(), most))) {
    phrases.push_back(frame_phrase(frame));
  }
  if (frames.size() > most) phrases.push_back(counted(frames.size() - most, "more frame"));
}

std::string suffix_of(const Identity& identity) {
  return identity.suffix.empty() ? "" : ' ' + quote(identity.suffix);
}

std::string size_phrase(UpdateCost::Bytes bytes) {
  const auto [before, after] = bytes;
  if (before == after) return bytes_text(after) + " (as before)";
  return fmt::format("{} ({}{})", bytes_text(after), after > before ? '+' : '-',
                     bytes_text(std::max(before, after) - std::min(before, after)));
}

std::string label_in_face(const Change& change) {
  const Identity& identity = change.identity;
  std::string label = face_label(identity.name, identity.index);
  if (change.subject != Subject::face) label += ' ' + character_name(identity.codes[0]);
  if (change.subject == Subject::kerning) label += ' ' + character_name(identity.codes[1]);
  return label;
}

}  // namespace

std::string_view name_of(Subject subject) {
  constexpr std::array names{"file", "atlas", "sprite", "companion", "animation", "group",
                             "page", "font",  "face",   "glyph",     "kerning"};
  return names.at(static_cast<size_t>(subject));
}

std::string_view name_of(Verb verb) {
  constexpr std::array names{"changed", "added", "removed", "renamed", "moved"};
  return names.at(static_cast<size_t>(verb));
}

std::string_view name_of(Kind kind) {
  constexpr std::array names{"removed", "changed", "added", "renamed", "hidden", "moved"};
  return names.at(static_cast<size_t>(kind));
}

std::string label_of(const Change& change) {
  const Identity& identity = change.identity;
  if (change.subject == Subject::file) return "";
  if (is_in_face(change.subject)) return label_in_face(change);
  if (!is_in_atlas(change.subject)) return quote(identity.name);
  return sprite_label(identity.atlas, identity.name, identity.index) + suffix_of(identity);
}

std::vector<std::string> details_of(const Change& change) {
  std::vector<std::string> details;
  if (change.verb == Verb::renamed) {
    const Identity& former = change.renamed_from;
    details.push_back("was " + sprite_label(former.atlas, former.name, former.index));
  }
  add_pixels(details, change.pixels,
             change.subject == Subject::page ? " outside every sprite" : "");
  add_pixels(details, change.mips, " of its mips");
  for (const FieldChange& field : change.fields) {
    if (field.field.ends_with("boxes")) {
      add_boxes(details, field);
    } else {
      details.push_back(old_and_new(field.field, to_text(field.before), to_text(field.after)));
    }
  }
  add_frames(details, change.frames);
  return details;
}

std::string gist_of(const Change& change) {
  if (change.subject == Subject::atlas) return fmt::format("atlas {}", name_of(change.verb));
  const Phrases details = details_of(change);
  const bool has_detail = change.verb == Verb::changed && !details.empty();
  return fmt::format("{}{}: {}", with_index(quote(change.identity.name), change.identity.index),
                     suffix_of(change.identity),
                     has_detail ? std::string_view(details.front()) : name_of(change.verb));
}

std::vector<std::string> summary_of(const Sides& sides, const std::vector<Change>& changes) {
  std::map<std::pair<Subject, Verb>, size_t> counts;
  std::map<Subject, size_t> hidden_counts;
  for (const Change& change : changes) {
    ++(kind_of(change) == Kind::hidden ? hidden_counts[change.subject]
                                       : counts[{change.subject, change.verb}]);
  }
  const auto things = [](Subject subject, size_t count) {
    if (subject == Subject::file) return std::string("Settings");
    if (subject == Subject::kerning) return counted(count, "kerning pair");
    return counted(count, name_of(subject), subject == Subject::atlas ? "atlases" : "");
  };
  Phrases real;
  Phrases hidden;
  Phrases moved;
  for (const auto& [key, count] : counts) {
    const auto [subject, verb] = key;
    if (verb == Verb::moved) {
      moved.push_back(things(subject, count));
    } else {
      real.push_back(fmt::format("{} {}", things(subject, count), name_of(verb)));
    }
  }
  for (const auto& [subject, count] : hidden_counts) hidden.push_back(things(subject, count));

  Phrases sentences;
  const auto say = [&](const Phrases& list, std::string_view ending) {
    if (!list.empty()) sentences.push_back(fmt::format("{}{}.", fmt::join(list, ", "), ending));
  };
  if (changes.empty()) sentences.emplace_back("No differences.");
  say(real, "");
  say(hidden, " changed only in hidden colour, under alpha 0");
  say(moved, " only moved, with no change to what is drawn");
  if (sides.ignore_layout) {
    sentences.emplace_back("Placement and the pixels outside sprites were left out.");
  }
  if (sides.tolerance != 0) {
    sentences.push_back(
        fmt::format("Pixels off by up to {} of 255 were left out.", sides.tolerance));
  }
  if (const UpdateCost cost = update_cost(sides); !cost.is_same_file) {
    sentences.push_back(fmt::format("File size {}, video memory {}, patch {}.",
                                    size_phrase(cost.file), size_phrase(cost.video),
                                    bytes_text(cost.patch)));
  }
  return sentences;
}

std::vector<std::vector<std::string>> atlas_table(std::span<const AtlasTally> atlases) {
  std::vector<Phrases> rows{{"atlas"}};
  for (const AtlasTally& atlas : atlases) rows.push_back({quote(atlas.name)});
  for (size_t kind = 0; kind < Tally().counts.size(); ++kind) {
    const auto count_in = [&](const Tally& tally) { return tally.counts[kind]; };
    if (std::ranges::none_of(atlases, count_in)) continue;
    rows.front().emplace_back(name_of(static_cast<Kind>(kind)));
    for (size_t i = 0; i < atlases.size(); ++i) {
      rows[i + 1].push_back(fmt::to_string(count_in(atlases[i])));
    }
  }
  if (std::ranges::any_of(atlases, &Tally::pixels)) {
    rows.front().emplace_back("pixels");
    for (size_t i = 0; i < atlases.size(); ++i) {
      rows[i + 1].push_back(fmt::to_string(atlases[i].pixels));
    }
  }
  rows.front().emplace_back("largest change");
  for (size_t i = 0; i < atlases.size(); ++i) rows[i + 1].push_back(gist_of(*atlases[i].largest));
  return rows;
}

}  // namespace baker
