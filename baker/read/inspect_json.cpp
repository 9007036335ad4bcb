#include "read/face_facts.hpp"
#include "read/inspect.hpp"
#include "read/json.hpp"
#include "read/page_facts.hpp"

namespace baker {
namespace {

Json sprite_json(const atlasbin::File& file, const atlasbin::Sprite& sprite) {
  Json json{{"name", sprite.name}, {"index", sprite.index}};
  for (const Field& field : sprite_fields()) {
    const Value value = field.value({file, sprite});
    if (value != Value() || field.null_in_json) json[std::string(field.name)] = json_value(value);
  }
  json["page"] = sprite.page;
  return json;
}

Json animation_json(const atlasbin::File& file, const atlasbin::Animation& animation) {
  Json frames = Json::array();
  for (const NamedFrame& frame : frames_of(file, animation)) frames.push_back(frame_json(frame));
  return {{"name", animation.name},
          {"passes", animation.passes},
          {"next", json_value(next_of(file, animation))},
          {"frames", std::move(frames)}};
}

Json atlas_json(const atlasbin::File& file, const atlasbin::Atlas& atlas) {
  Json json{{"name", atlas.name}, {"sprites", Json::array()}, {"animations", Json::array()}};
  for (const atlasbin::Sprite& sprite : file.sprites(atlas)) {
    json["sprites"].push_back(sprite_json(file, sprite));
  }
  for (const atlasbin::Animation& animation : file.animations(atlas)) {
    json["animations"].push_back(animation_json(file, animation));
  }
  if (json["animations"].empty()) json.erase("animations");
  return json;
}

}  // namespace

std::string inspect_json(const BakedFile& file, const UnpackedPaths* paths) {
  Json pages = Json::array();
  for (const atlasbin::Page& page : file->pages()) {
    pages.push_back(page_json(file, page));
    if (paths == nullptr) continue;
    const Names& levels = paths->pages[page.id];
    pages.back()["file"] = levels.empty() ? Json() : Json(levels.front());
    if (levels.size() > 1) pages.back()["mips"] = Names(levels.begin() + 1, levels.end());
  }
  Json atlases = Json::array();
  for (const atlasbin::Atlas& atlas : file->atlases()) atlases.push_back(atlas_json(*file, atlas));
  Json fonts = Json::array();
  for (const atlasbin::Font& font : file->fonts()) {
    fonts.push_back({{"name", font.name}, {"bytes", font.byte_size}});
    if (paths != nullptr) fonts.back()["file"] = paths->fonts[font.id];
  }
  Json json{{"format", file->format_version()}, {"alpha", alpha_name(*file)},
            {"pages", std::move(pages)},        {"atlases", std::move(atlases)},
            {"fonts", std::move(fonts)},        {"faces", faces_json(*file)}};
  for (const atlasbin::Group& group : file->groups()) {
    Json ids = Json::array();
    for (const atlasbin::Page& page : file->pages(group)) ids.push_back(page.id);
    json["groups"].push_back({{"name", group.name}, {"pages", std::move(ids)}});
  }
  return json_text(json);
}

}  // namespace baker
