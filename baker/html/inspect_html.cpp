// The data of the viewer. page/viewer_data.js describes its shape.
#include <fmt/format.h>

#include "html/html_page.hpp"
#include "html/page_pictures.hpp"
#include "html/reports.hpp"
#include "model/diagnostics.hpp"
#include "model/text.hpp"
#include "page_text.hpp"
#include "read/record_json.hpp"
#include "read/spelling.hpp"
#include "read/sprite_fields.hpp"

namespace baker {
namespace {

/// Its atlas, name and index, and then its fields, without the empty ones at the end.
Json sprite_row(const atlasbin::File& file, const atlasbin::Sprite& sprite) {
  Json::array_t row{sprite.atlas, sprite.name, sprite.index};
  row.reserve(row.size() + sprite_fields().size());
  for (const Field& field : sprite_fields()) {
    row.push_back(field.name == "page" ? Json(sprite.page)
                                       : json_value(field.value({file, sprite})));
  }
  while (row.back().is_null()) row.pop_back();
  return row;
}

Json animation_json(const atlasbin::File& file, const atlasbin::Animation& animation) {
  Json frames = Json::array();
  for (const auto& [sprite, flip, milliseconds] : file.frames(animation)) {
    frames.push_back({sprite, milliseconds, flip.horizontal, flip.vertical});
  }
  return {
      {"atlas", animation.atlas},       {"name", animation.name},
      {"passes", animation.passes},     {"next", animation.next ? Json(*animation.next) : Json()},
      {"numbered", animation.numbered}, {"frames", std::move(frames)}};
}

std::string contents_of(const BakedFile& baked) {
  const atlasbin::File& file = *baked;
  return fmt::format(
      "{}, {}, {}, {}, {}, {}; {} alpha; {} of video memory",
      counted(file.atlases().size(), "atlas", "atlases"), counted(file.sprites().size(), "sprite"),
      counted(file.animations().size(), "animation"), counted(file.pages().size(), "page"),
      counted(file.fonts().size(), "font"), counted(file.faces().size(), "face"), alpha_name(file),
      bytes_text(baked.video_bytes()));
}

/// All but the pictures. It is deflated, since hundreds of thousands of sprites would not fit.
std::string records_of(const BakedFile& file) {
  std::array lists{JsonList("fields"),     JsonList("atlases"), JsonList("sprites"),
                   JsonList("animations"), JsonList("pages"),   JsonList("fonts"),
                   JsonList("faces")};
  auto& [fields, atlases, sprites, animations, pages, fonts, faces] = lists;
  for (const Field& field : sprite_fields()) fields.add(field.name);
  for (const atlasbin::Atlas& atlas : file->atlases()) atlases.add(atlas.name);
  for (const atlasbin::Sprite& sprite : file->sprites()) sprites.add(sprite_row(*file, sprite));
  for (const atlasbin::Animation& animation : file->animations()) {
    animations.add(animation_json(*file, animation));
  }
  for (const atlasbin::Page& page : file->pages()) {
    Json json = page_json(file, page);
    json["memory"] = bytes_text(page.video_bytes());
    pages.add(json);
  }
  for (const atlasbin::Font& font : file->fonts()) fonts.add(font_json(font));
  for (const atlasbin::Face& face : file->faces()) faces.add(face_json(*file, face));
  const Json head{{"title", to_utf8(file.path().filename())}, {"summary", contents_of(file)}};
  return deflated_text(script_json(head, lists));
}

}  // namespace

std::string inspect_html(const BakedFile& file, size_t most_bytes) {
  const auto require_room = [&](size_t bytes) {
    if (bytes <= most_bytes) return;
    throw LocatedError({file.path()},
                       "this lists too much for a page of {} MB; use --json, or bake the inputs "
                       "into several files",
                       most_bytes / 1'000'000);
  };
  Json data{{"records", records_of(file)}, {"pictures", Json::array()}};
  const size_t text_bytes = viewer_page.size() + data["records"].get_ref<std::string&>().size();
  require_room(text_bytes);

  // The share that is held back covers the list of pictures.
  const size_t room = (most_bytes - text_bytes) / 25 * 24;
  std::vector<std::string> pictures;
  for (LevelPicture& picture : page_pictures(file, room)) {
    data["pictures"].push_back({picture.page, picture.step});
    pictures.push_back(std::move(picture.element));
  }
  std::string page = html_page(viewer_page, script_json(data), pictures);
  require_room(page.size());  // Very many pages may not fit at any size.
  return page;
}

}  // namespace baker
