#include "read/record_json.hpp"

#include "read/spelling.hpp"

namespace baker {
namespace {

Json length_json(float length) { return json_number(shortest(length)); }

Json glyph_json(const atlasbin::Glyph& glyph) {
  const auto& [code, page, rect, quad, advance] = glyph;
  return {{"code", static_cast<uint32_t>(code)},
          {"page", page},
          {"rect", {rect.x, rect.y, rect.width, rect.height}},
          {"offset", {length_json(quad.x), length_json(quad.y)}},
          {"size", {length_json(quad.width), length_json(quad.height)}},
          {"advance", length_json(advance)}};
}

}  // namespace

Json page_json(const BakedFile& file, const atlasbin::Page& page) {
  Json json{{"name", page.name},           {"width", page.width},   {"height", page.height},
            {"format", format_name(page)}, {"levels", page.levels}, {"bytes", page.video_bytes()}};
  if (file.is_packed(page)) json["packed"] = true;
  if (page.data) json["data"] = true;
  const Names& groups = file.groups_of(page.id);
  if (!groups.empty()) json["group"] = groups.front();
  if (groups.size() > 1) json["groups"] = groups;
  for (const auto& [suffix, twin] : file->companions(page.id)) {
    json["companions"][std::string(suffix)] = twin;
  }
  return json;
}

Json font_json(const atlasbin::Font& font) {
  return {{"name", font.name}, {"bytes", font.byte_size}};
}

Json face_json(const atlasbin::File& file, const atlasbin::Face& face) {
  Json kerning = Json::array();
  Json glyphs = Json::array();
  for (const atlasbin::Glyph& glyph : file.glyphs(face)) {
    glyphs.push_back(glyph_json(glyph));
    for (const auto& [second, amount] : file.kerning(face, glyph.code)) {
      kerning.push_back(
          {static_cast<uint32_t>(glyph.code), static_cast<uint32_t>(second), length_json(amount)});
    }
  }
  return {{"name", face.name},
          {"size", face.size},
          {"line_height", length_json(face.line_height)},
          {"base", length_json(face.base)},
          {"kerning", std::move(kerning)},
          {"glyphs", std::move(glyphs)}};
}

Json frame_json(const NamedFrame& frame) {
  return {{"name", frame.name},
          {"index", frame.index},
          {"ms", frame.milliseconds},
          {"flip", {frame.flip.horizontal, frame.flip.vertical}}};
}

}  // namespace baker
