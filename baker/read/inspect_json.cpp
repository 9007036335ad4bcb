#include "read/inspect.hpp"
#include "read/record_json.hpp"
#include "read/spelling.hpp"
#include "read/sprite_fields.hpp"

namespace baker {
namespace {

Json sprite_json(const atlasbin::File& file, const atlasbin::Sprite& sprite) {
  Json json = json_object(2 + sprite_fields().size());
  json["name"] = sprite.name;
  json["index"] = sprite.index;
  for (const Field& field : sprite_fields()) {
    const Value value = field.value({file, sprite});
    if (value != Value() || field.null_in_json) json[std::string(field.name)] = json_value(value);
  }
  json["page"] = sprite.page;  // In place of its name.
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

void write_atlas(JsonWriter& out, const atlasbin::File& file, const atlasbin::Atlas& atlas) {
  out.member("name", atlas.name);
  out.list("sprites", [&] {
    for (const atlasbin::Sprite& sprite : file.sprites(atlas)) out.item(sprite_json(file, sprite));
  });
  if (file.animations(atlas).empty()) return;
  out.list("animations", [&] {
    for (const auto& animation : file.animations(atlas)) out.item(animation_json(file, animation));
  });
}

/// With a line for each glyph and kerning pair.
void write_face(JsonWriter& out, const Json& face) {
  for (const auto& member : face.items()) {
    if (!member.value().is_array()) {
      out.member(member.key(), member.value());
      continue;
    }
    out.list(member.key(), [&] {
      for (const Json& item : member.value()) out.item(item);
    });
  }
}

Json group_json(const atlasbin::File& file, const atlasbin::Group& group) {
  Json ids = Json::array();
  for (const atlasbin::Page& page : file.pages(group)) ids.push_back(page.id);
  return {{"name", group.name}, {"pages", std::move(ids)}};
}

Json with_files(Json page, const Names& levels) {
  page["file"] = levels.empty() ? Json() : Json(levels.front());
  if (levels.size() > 1) page["mips"] = Names(levels.begin() + 1, levels.end());
  return page;
}

}  // namespace

std::string inspect_json(const BakedFile& file, const UnpackedPaths* paths) {
  JsonWriter out;
  // output_kind_of() knows an unpacked atlas.json by these two lines.
  out.member("format", file->format_version());
  out.member("alpha", alpha_name(*file));
  out.list("pages", [&] {
    for (const atlasbin::Page& page : file->pages()) {
      const Json json = page_json(file, page);
      out.item(paths != nullptr ? with_files(json, paths->pages[page.id]) : json);
    }
  });
  out.list("atlases", [&] {
    for (const auto& atlas : file->atlases()) out.object([&] { write_atlas(out, *file, atlas); });
  });
  out.list("fonts", [&] {
    for (const atlasbin::Font& font : file->fonts()) {
      Json json = font_json(font);
      if (paths != nullptr) json["file"] = paths->fonts[font.id];
      out.item(json);
    }
  });
  out.list("faces", [&] {
    for (const auto& face : file->faces())
      out.object([&] { write_face(out, face_json(*file, face)); });
  });
  if (!file->groups().empty()) {
    out.list("groups", [&] {
      for (const atlasbin::Group& group : file->groups()) out.item(group_json(*file, group));
    });
  }
  return std::move(out).finish();
}

}  // namespace baker
