#include <fmt/format.h>

#include <utility>

#include "diff/diff_output.hpp"
#include "diff/diff_wording.hpp"
#include "diff/update_cost.hpp"
#include "read/json.hpp"

namespace baker {
namespace {

Json identity_json(Subject subject, const Identity& identity) {
  if (subject == Subject::file) return Json::object();
  if (subject == Subject::animation) return {{"atlas", identity.atlas}, {"name", identity.name}};
  if (is_in_face(subject)) {
    Json json{{"name", identity.name}, {"size", identity.index}};
    if (subject != Subject::face) json["code"] = static_cast<uint32_t>(identity.codes[0]);
    if (subject == Subject::kerning) json["second"] = static_cast<uint32_t>(identity.codes[1]);
    return json;
  }
  if (!is_in_atlas(subject)) return {{"name", identity.name}};
  Json json{{"atlas", identity.atlas}, {"name", identity.name}, {"index", identity.index}};
  if (subject == Subject::companion) json["suffix"] = identity.suffix;
  return json;
}

Json change_json(const Change& change) {
  Json json{{"subject", name_of(change.subject)}, {"change", name_of(change.verb)}};
  json.update(identity_json(change.subject, change.identity));
  if (change.verb == Verb::renamed) {
    json["from"] = identity_json(change.subject, change.renamed_from);
  }
  for (const FieldChange& field : change.fields) {
    json["fields"][std::string(field.field)] = {{"old", json_value(field.before)},
                                                {"new", json_value(field.after)}};
  }
  for (const auto& [number, before, after] : change.frames) {
    json["frames"].push_back({{"frame", number},
                              {"old", before ? frame_json(*before) : Json()},
                              {"new", after ? frame_json(*after) : Json()}});
  }
  const bool in_mips = change.mips.count() != 0;
  const PixelChange& pixels = in_mips ? change.mips : change.pixels;
  if (pixels.count() != 0) {
    json[in_mips                           ? "pixels_in_mips"
         : change.subject == Subject::page ? "pixels_outside_sprites"
                                           : "pixels"] = pixels.count();
    json["hidden_pixels"] = pixels.hidden;
    json["share"] = json_number(pixels.share());
    json["largest_difference"] = pixels.largest;
  }
  return json;
}

/// A change to a line. As one tree, all of them would take many times the memory of their text.
void append_list(std::string& text, const std::vector<Change>& changes, bool moved) {
  const char* separator = "\n    ";
  for (const Change& change : changes) {
    if ((change.verb == Verb::moved) != moved) continue;
    text += std::exchange(separator, ",\n    ") + json_line(change_json(change));
  }
  if (!text.ends_with('[')) text += "\n  ";
}

}  // namespace

std::string diff_json(const Sides& sides, const std::vector<Change>& changes) {
  const UpdateCost cost = update_cost(sides);
  const auto old_and_new_json = [](UpdateCost::Bytes bytes) {
    return Json{{"old", bytes.before}, {"new", bytes.after}};
  };
  const Json head{{"same", changes.empty()},
                  {"ignore_layout", sides.ignore_layout},
                  {"tolerance", sides.tolerance},
                  {"file_bytes", old_and_new_json(cost.file)},
                  {"video_bytes", old_and_new_json(cost.video)},
                  {"patch_bytes", cost.patch}};
  std::string text = "{\n";
  for (const auto& member : head.items()) {
    text += fmt::format("  \"{}\": {},\n", member.key(), json_line(member.value()));
  }
  text += "  \"changes\": [";
  append_list(text, changes, false);
  text += "],\n  \"moved\": [";
  append_list(text, changes, true);
  text += "]\n}\n";
  return text;
}

}  // namespace baker
