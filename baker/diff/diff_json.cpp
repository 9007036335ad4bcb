#include "diff/diff_output.hpp"
#include "diff/diff_wording.hpp"
#include "diff/update_cost.hpp"
#include "read/record_json.hpp"

namespace baker {
namespace {

Json old_and_new_json(Json before, Json after) {
  Json json = json_object(2);
  json["old"] = std::move(before);
  json["new"] = std::move(after);
  return json;
}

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
  Json json = json_object(12);
  json["subject"] = name_of(change.subject);
  json["change"] = name_of(change.verb);
  json.update(identity_json(change.subject, change.identity));
  if (change.verb == Verb::renamed) {
    json["from"] = identity_json(change.subject, change.renamed_from);
  }
  for (const FieldChange& field : change.fields) {
    json["fields"][std::string(field.field)] =
        old_and_new_json(json_value(field.before), json_value(field.after));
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

}  // namespace

std::string diff_json(const Sides& sides, const std::vector<Change>& changes) {
  const UpdateCost cost = update_cost(sides);
  JsonWriter out;
  out.member("same", changes.empty());
  out.member("ignore_layout", sides.ignore_layout);
  out.member("tolerance", sides.tolerance);
  out.member("file_bytes", old_and_new_json(cost.file.before, cost.file.after));
  out.member("video_bytes", old_and_new_json(cost.video.before, cost.video.after));
  out.member("patch_bytes", cost.patch);
  for (const bool moved : {false, true}) {
    out.list(moved ? "moved" : "changes", [&] {
      for (const Change& change : changes) {
        if ((change.verb == Verb::moved) == moved) out.item(change_json(change));
      }
    });
  }
  return std::move(out).finish();
}

}  // namespace baker
