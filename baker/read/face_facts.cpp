#include "read/face_facts.hpp"

#include "model/text.hpp"
#include "read/sprite_hashes.hpp"
#include "syntax/values.hpp"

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

/// By page and rect, for the glyphs that have pixels.
std::vector<std::map<Rect, uint64_t>> glyph_hashes(const BakedFile& file) {
  std::vector<std::vector<atlasbin::Sprite>> by_page(file->pages().size());
  for (const atlasbin::Face& face : file->faces()) {
    for (const atlasbin::Glyph& glyph : file->glyphs(face)) {
      if (rect_of(glyph).empty() || file->pages()[glyph.page].width == 0) continue;
      atlasbin::Sprite& sprite = by_page[glyph.page].emplace_back();
      sprite.rect = glyph.rect;
      sprite.trim = {0, 0, glyph.rect.width, glyph.rect.height};
    }
  }
  std::vector<std::map<Rect, uint64_t>> hashes(by_page.size());
  file.workers().for_each(by_page.size(), [&](size_t id) {
    if (by_page[id].empty()) return;
    for (size_t i = 0;
         const uint64_t hash : hash_sprites(file.decode_page(file->pages()[id]), by_page[id])) {
      hashes[id][rect_of(by_page[id][i++])] = hash;
    }
  });
  return hashes;
}

}  // namespace

double shortest(float number) { return parse_decimal(fmt::to_string(number)).value_or(0); }

std::string face_label(std::string_view name, int32_t size) {
  return fmt::format("{} {}", quote(name), size);
}

Json faces_json(const atlasbin::File& file) {
  Json faces = Json::array();
  for (const atlasbin::Face& face : file.faces()) {
    Json kerning = Json::array();
    Json glyphs = Json::array();
    for (const atlasbin::Glyph& glyph : file.glyphs(face)) {
      glyphs.push_back(glyph_json(glyph));
      for (const auto& [second, amount] : file.kerning(face, glyph.code)) {
        kerning.push_back({static_cast<uint32_t>(glyph.code), static_cast<uint32_t>(second),
                           length_json(amount)});
      }
    }
    faces.push_back({{"name", face.name},
                     {"size", face.size},
                     {"line_height", length_json(face.line_height)},
                     {"base", length_json(face.base)},
                     {"kerning", std::move(kerning)},
                     {"glyphs", std::move(glyphs)}});
  }
  return faces;
}

std::string face_lines(const BakedFile& file) {
  const auto hashes = glyph_hashes(file);
  std::string lines;
  for (const atlasbin::Face& face : file->faces()) {
    const std::string label = face_label(face.name, face.size);
    lines += fmt::format("face {} line_height={} base={}\n", label, face.line_height, face.base);
    for (const atlasbin::Glyph& glyph : file->glyphs(face)) {
      const auto& [code, page, rect, quad, advance] = glyph;
      lines += fmt::format("glyph {} {} advance={}", label, character_name(code), advance);
      if (!rect_of(glyph).empty()) {
        lines += fmt::format(" page={} rect={},{},{},{} offset={},{} size={},{}",
                             quote(file->pages()[page].name), rect.x, rect.y, rect.width,
                             rect.height, quad.x, quad.y, quad.width, quad.height);
        if (!hashes[page].empty()) {
          lines += fmt::format(" pixels={:016x}", hashes[page].at(rect_of(glyph)));
        }
      }
      lines += '\n';
      for (const auto& [second, amount] : file->kerning(face, code)) {
        lines += fmt::format("kerning {} {} {} amount={}\n", label, character_name(code),
                             character_name(second), amount);
      }
    }
  }
  return lines;
}

}  // namespace baker
