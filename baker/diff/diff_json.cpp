#include "diff/diff_output.hpp"
#include "diff/diff_wording.hpp"
#include "read/json.hpp"

namespace baker {
namespace {

Json identity_json(Subject subject, const Identity& identity) {
  if (subject == Subject::file) return Json::object();
  if (subject == Subject::animation) return {{"atlas", identity.atlas}, {"name", identity.name}};
  if (subject != Subject::sprite) return {{"name", identity.name}};
  return {{"atlas", identity.atlas}, {"name", identity.name}, {"index", identity.index}};
}

Json change_json(const Change& change) {
  Json json{{"subject", name_of(change.subject)}, {"change", name_of(change.verb)}};
  json.update(identity_json(change.subject, change.identity));
  if (change.verb == Verb::renamed) {
    json["from"] = identity_json(change.subject, change.renamed_from);
  }
  for (const auto& [field, before, after] : change.fields) {
    json["fields"][std::string(field)] = {{"old", json_value(before)}, {"new", json_value(after)}};
  }
  for (const auto& [number, before, after] : change.frames) {
    json["frames"].push_back({{"frame", number},
                              {"old", before ? frame_json(*before) : Json()},
                              {"new", after ? frame_json(*after) : Json()}});
  }
  if (change.changed_pixels != 0) {
    json[change.subject == Subject::page ? "pixels_outside_sprites" : "pixels"] =
        change.changed_pixels;
  }
  return json;
}

}  // namespace

std::string diff_json(const Sides& sides, const std::vector<Change>& changes) {
  Json real = Json::array();
  Json moved = Json::array();
  for (const Change& change : changes) {
    (change.verb == Verb::moved ? moved : real).push_back(change_json(change));
  }
  return json_text({{"same", changes.empty()},
                    {"ignore_layout", sides.ignore_layout},
                    {"changes", std::move(real)},
                    {"moved", std::move(moved)}});
}

}  // namespace baker
