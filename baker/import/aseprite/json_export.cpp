// Aseprite's exported sheet: TexturePacker's frames, with times, tags and slices.
#include <unordered_map>

#include "import/aseprite/export_tags.hpp"
#include "import/fields.hpp"
#include "import/json_frames.hpp"
#include "model/text.hpp"

namespace baker::aseprite {
namespace {

/// The word "aseprite" may lie past the end of a glance at a long file, but the durations never do.
bool claims_aseprite_json(const Glance& glance) {
  return (glance.has("\"duration\"") || glance.has("aseprite")) &&
         texturepacker_json.claims(glance);
}

bool is_export(JsonValue root) {
  const std::optional<JsonValue> frames = root.find("frames");
  if (!frames || !has_json_frames(*frames)) return false;
  const std::optional<JsonValue> app = find_in_meta(root, "app");
  return (*frames->begin()).find("duration") ||
         (app && app->kind() == JsonKind::string && contains(fold_case(app->text()), "aseprite"));
}

uint32_t count_in(JsonValue value) {
  if (value.whole() >= 0) return static_cast<uint32_t>(value.whole());
  throw LocatedError(value.location(), "{} is {}; write 0 or more", excerpt(value.key()),
                     value.whole());
}

Tag read_tag(JsonValue entry) {
  Tag tag{{entry["name"].text(), entry.line()}, entry["from"].whole(), entry["to"].whole()};
  if (const auto written = entry.find("direction")) {
    const std::string direction = fold_case(trim(written->text()));
    tag.is_reversed = has_word("reverse pingpong_reverse", direction);
    tag.is_ping_pong = has_word("pingpong pingpong_reverse", direction);
    if (!tag.is_reversed && !tag.is_ping_pong && direction != "forward") {
      throw LocatedError(
          written->location(),
          "the direction {} is unknown; write forward, reverse, pingpong or pingpong_reverse",
          excerpt(written->text()));
    }
  }
  if (const auto repeat = entry.find("repeat")) tag.passes = count_in(*repeat);
  return tag;
}

Slice read_slice(JsonValue entry, Rounding& rounding) {
  Slice slice{{entry["name"].text(), entry.line()}, {}};
  for (const JsonValue written : entry["keys"].as(JsonKind::array)) {
    SliceKey& key = slice.keys.emplace_back();
    key.frame = count_in(written["frame"]);
    key.bounds = read_json_rect(written["bounds"], rounding);
    if (const auto centre = written.find("center")) key.centre = read_json_rect(*centre, rounding);
    if (const auto pivot = written.find("pivot")) {
      key.pivot = Point{rounding.pixels((*pivot)["x"].number(), pivot->line()),
                        rounding.pixels((*pivot)["y"].number(), pivot->line())};
    }
  }
  return slice;
}

/// Tags go by position, so no frame may be dropped for the sake of its name.
void number_namesakes(std::span<DescribedSprite> frames, const Source& source) {
  std::unordered_map<std::string_view, int32_t> counts(frames.size());
  for (DescribedSprite& frame : frames) {
    frame.index = counts[frame.name]++;
    if (frame.index != 1) continue;
    source.diagnostics.warning({source.path, frame.line},
                               "several frames are named {}, so they get the indexes 0, 1 and so "
                               "on; put {{frame}} in the export's item filename",
                               excerpt(frame.name));
  }
}

Document read_export(JsonValue root, const Source& source) {
  Document document;
  document.sheets.push_back(sheet_in_meta(root));

  Timeline timeline;
  Rounding rounding(source.path, source.diagnostics);
  size_t entries = 0;
  root["frames"].for_each(source.diagnostics, [&](JsonValue entry) {
    ++entries;
    const std::optional<JsonValue> duration = entry.find("duration");
    timeline.milliseconds.push_back(duration ? checked_duration(duration->whole()) : 0);
    document.sprites.push_back(read_json_frame(entry, rounding, FrameExcess::inner_padding));
  });
  // With a frame missing, sound tags would be reported too.
  if (document.sprites.size() != entries) return document;
  number_namesakes(document.sprites, source);

  const auto for_each_in_meta = [&](std::string_view name, auto visit) {
    const std::optional<JsonValue> list = find_in_meta(root, name);
    if (list) list->as(JsonKind::array).for_each(source.diagnostics, visit);
  };
  for_each_in_meta("frameTags", [&](JsonValue tag) { timeline.tags.push_back(read_tag(tag)); });
  for_each_in_meta("slices", [&](JsonValue slice) {
    try {
      timeline.slices.push_back(read_slice(slice, rounding));
    } catch (const Error& problem) {
      source.diagnostics.warning(slice.location(), "a slice is skipped, as {}", problem.what());
    }
  });
  const std::optional<JsonValue> version = find_in_meta(root, "version");
  const bool has_version = version && version->kind() == JsonKind::string;
  place_tags(timeline, document.sprites, has_version ? version->text() : "", source);
  add_animations(timeline, document, source);
  add_slices(std::move(timeline), document, source);
  return document;
}

Document read_aseprite_json(Source& source) {
  TextFile file = source.text();
  if (const JsonDocument json(file); is_export(json.root())) {
    return read_export(json.root(), source);
  }
  // The words that the glance saw were only names, or another program's additions.
  source.bytes = std::move(file.text);
  return texturepacker_json.read(source);
}

}  // namespace
}  // namespace baker::aseprite

const baker::Importer baker::aseprite_json{".json", aseprite::claims_aseprite_json,
                                           aseprite::read_aseprite_json};
