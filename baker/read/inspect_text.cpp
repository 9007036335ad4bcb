#include <fmt/format.h>

#include "format.hpp"
#include "image/coverage.hpp"
#include "model/text.hpp"
#include "read/inspect.hpp"
#include "read/named_frames.hpp"
#include "read/spelling.hpp"
#include "read/sprite_fields.hpp"
#include "read/sprite_hashes.hpp"

namespace baker {
namespace {

/// Only visible pixels count, so that moving a sprite over empty space leaves this alone. In data,
/// alpha hides nothing.
uint64_t hash_outside(const Image& page, std::span<const Rect> sprites, bool is_data) {
  uint64_t hash = 0;
  Coverage(sprites).for_each_gap(page.size(), [&](int32_t y, int32_t from, int32_t to) {
    for (int32_t x = from; x < to; ++x) {
      if (is_data ? page.at(x, y) == 0 : !is_visible(page.at(x, y))) continue;
      const std::array place{static_cast<uint32_t>(y << 16 | x), page.at(x, y)};
      hash += atlasbin::format::checksum(std::as_bytes(std::span(place)));
    }
  });
  return hash;
}

uint64_t hash_mips(const BakedFile& file, const atlasbin::Page& page) {
  uint64_t hash = 0;
  for (int32_t level = 1; level < page.levels; ++level) {
    const Image image = file.decode_page(page, level);
    hash = XXH3_64bits_withSeed(image.pixels().data(), image.pixels().size_bytes(), hash);
  }
  return hash;
}

std::string page_line(const BakedFile& file, const atlasbin::Page& page, const Image& image,
                      std::span<const Rect> sprites) {
  std::string line = "page " + quote(page.name);
  line += page.width == 0
              ? " no pixels"
              : fmt::format(" size={},{} format={} levels={} bytes={}", page.width, page.height,
                            format_name(page), page.levels, page.video_bytes());
  if (page.data) line += " data";
  if (!file.groups_of(page.id).empty()) line += " group=" + to_text(file.groups_of(page.id));
  for (const auto& [suffix, twin] : file->companions(page.id)) {
    line += fmt::format(" companion={}:{}", quote(suffix), quote(file->pages()[twin].name));
  }
  if (page.width == 0) return line + '\n';
  line += file.is_packed(page)
              ? " packed"
              : fmt::format(" outside-sprites={:016x}", hash_outside(image, sprites, page.data));
  if (page.levels > 1) line += fmt::format(" mips={:016x}", hash_mips(file, page));
  return line + '\n';
}

/// Its label, and then " name=value" for each field that has a value.
std::string sprite_line(const atlasbin::File& file, const atlasbin::Sprite& sprite) {
  std::string line =
      "sprite " + sprite_label(file.atlases()[sprite.atlas].name, sprite.name, sprite.index);
  for (const Field& field : sprite_fields()) {
    if (const Value value = field.value({file, sprite}); value != Value()) {
      line.append(" ").append(field.name).append("=").append(to_text(value));
    }
  }
  return line;
}

/// By page, a stand-in sprite for each glyph that has pixels, to be hashed as sprites are.
std::vector<std::vector<atlasbin::Sprite>> glyphs_as_sprites(const atlasbin::File& file) {
  std::vector<std::vector<atlasbin::Sprite>> by_page(file.pages().size());
  for (const atlasbin::Face& face : file.faces()) {
    for (const atlasbin::Glyph& glyph : file.glyphs(face)) {
      if (rect_of(glyph).empty() || file.pages()[glyph.page].width == 0) continue;
      atlasbin::Sprite& sprite = by_page[glyph.page].emplace_back();
      sprite.rect = glyph.rect;
      sprite.trim = {0, 0, glyph.rect.width, glyph.rect.height};
    }
  }
  return by_page;
}

/// By page and then rect.
using GlyphHashes = std::vector<std::map<Rect, uint64_t>>;

/// All that needs pixels, which is gathered page by page.
struct PixelLines {
  std::vector<std::string> pages, sprites;  ///< By id.
  GlyphHashes glyph_hashes;
};

PixelLines pixel_lines(const BakedFile& file) {
  std::vector<std::vector<atlasbin::Sprite>> sprites_by_page(file->pages().size());
  for (const atlasbin::Sprite& sprite : file->sprites()) {
    sprites_by_page[sprite.page].push_back(sprite);
  }
  const auto glyphs_by_page = glyphs_as_sprites(*file);
  const auto rects_by_page = file.rects_by_page();

  PixelLines lines{std::vector<std::string>(file->pages().size()),
                   std::vector<std::string>(file->sprites().size()),
                   GlyphHashes(file->pages().size())};
  file.workers().for_each(lines.pages.size(), [&](size_t id) {
    const atlasbin::Page page = file->pages()[id];
    const std::vector<atlasbin::Sprite>& sprites = sprites_by_page[id];
    const auto add_hashes = [&](std::string_view label, const Image& pixels) {
      if (page.width == 0) return;
      for (size_t i = 0; const uint64_t hash : hash_sprites(pixels, sprites)) {
        lines.sprites[sprites[i++].id] += fmt::format(" {}{:016x}", label, hash);
      }
    };
    for (const atlasbin::Sprite& sprite : sprites) {
      lines.sprites[sprite.id] = sprite_line(*file, sprite);
    }
    const Image image = file.decode_page(page);
    lines.pages[id] = page_line(file, page, image, rects_by_page[id]);
    add_hashes("pixels=", image);
    for (const auto& [suffix, twin] : file->companions(page.id)) {
      add_hashes("companion=" + quote(suffix) + ':', file.decode_page(file->pages()[twin]));
    }
    for (size_t i = 0; const uint64_t hash : hash_sprites(image, glyphs_by_page[id])) {
      lines.glyph_hashes[id][rect_of(glyphs_by_page[id][i++])] = hash;
    }
  });
  return lines;
}

std::string_view flip_name(atlasbin::Flip flip) {
  if (flip.horizontal) return flip.vertical ? "both" : "horizontal";
  return flip.vertical ? "vertical" : "none";
}

std::string animation_lines(const atlasbin::File& file, const atlasbin::Animation& animation) {
  const std::string label = sprite_label(file.atlases()[animation.atlas].name, animation.name, 0);
  std::string lines = fmt::format("animation {} passes={}", label, animation.passes);
  if (animation.next) lines += " next=" + to_text(next_of(file, animation));
  lines += animation.numbered ? " numbered\n" : "\n";
  for (size_t number = 0; const NamedFrame& frame : frames_of(file, animation)) {
    lines += fmt::format("frame {} {} sprite={} ms={}", label, number++,
                         with_index(quote(frame.name), frame.index), frame.milliseconds);
    if (frame.flip != atlasbin::Flip()) lines += fmt::format(" flip={}", flip_name(frame.flip));
    lines += '\n';
  }
  return lines;
}

/// A line for the face, and for each glyph and kerning pair.
std::string face_lines(const atlasbin::File& file, const atlasbin::Face& face,
                       const GlyphHashes& hashes) {
  const std::string label = face_label(face.name, face.size);
  std::string lines =
      fmt::format("face {} line_height={} base={}\n", label, face.line_height, face.base);
  for (const atlasbin::Glyph& glyph : file.glyphs(face)) {
    const auto& [code, page, rect, quad, advance] = glyph;
    lines += fmt::format("glyph {} {} advance={}", label, character_name(code), advance);
    if (!rect_of(glyph).empty()) {
      lines += fmt::format(" page={} rect={},{},{},{} offset={},{} size={},{}",
                           quote(file.pages()[page].name), rect.x, rect.y, rect.width, rect.height,
                           quad.x, quad.y, quad.width, quad.height);
      if (!hashes[page].empty()) {
        lines += fmt::format(" pixels={:016x}", hashes[page].at(rect_of(glyph)));
      }
    }
    lines += '\n';
    for (const auto& [second, amount] : file.kerning(face, code)) {
      lines += fmt::format("kerning {} {} {} amount={}\n", label, character_name(code),
                           character_name(second), amount);
    }
  }
  return lines;
}

}  // namespace

std::string inspect_text(const BakedFile& file) {
  const PixelLines lines = pixel_lines(file);
  std::string text =
      fmt::format("atlasbin format={} alpha={}\n", file->format_version(), alpha_name(*file));
  for (const atlasbin::Group& group : file->groups()) {
    text += fmt::format("group {}\n", quote(group.name));
  }
  for (const std::string& line : lines.pages) text += line;
  for (const atlasbin::Font& font : file->fonts()) {
    text += fmt::format("font {} bytes={} content={:016x}\n", quote(font.name), font.byte_size,
                        atlasbin::format::name_hash(file.decode_font(font)));
  }
  for (const atlasbin::Atlas& atlas : file->atlases()) {
    text += fmt::format("atlas {}\n", quote(atlas.name));
    for (uint32_t i = 0; i < atlas.sprite_count; ++i) {
      text.append(lines.sprites[atlas.first_sprite + i]).push_back('\n');
    }
    for (const atlasbin::Animation& animation : file->animations(atlas)) {
      text += animation_lines(*file, animation);
    }
  }
  for (const auto& face : file->faces()) text += face_lines(*file, face, lines.glyph_hashes);
  return text;
}

}  // namespace baker
