#include "read/inspect.hpp"
#include "read/json.hpp"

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
    pages.push_back({{"name", page.name}, {"width", page.width}, {"height", page.height}});
    if (paths != nullptr) {
      pages.back()["file"] = page.width != 0 ? Json(paths->pages[page.id]) : Json();
    }
  }
  Json atlases = Json::array();
  for (const atlasbin::Atlas& atlas : file->atlases()) atlases.push_back(atlas_json(*file, atlas));
  Json fonts = Json::array();
  for (const atlasbin::Font& font : file->fonts()) {
    fonts.push_back({{"name", font.name}, {"bytes", font.byte_size}});
    if (paths != nullptr) fonts.back()["file"] = paths->fonts[font.id];
  }
  return json_text({{"format", file->format_version()},
                    {"alpha", alpha_name(*file)},
                    {"pages", std::move(pages)},
                    {"atlases", std::move(atlases)},
                    {"fonts", std::move(fonts)}});
}

}  // namespace baker
