#include <fmt/format.h>

#include "format.hpp"
#include "image/coverage.hpp"
#include "model/text.hpp"
#include "read/face_facts.hpp"
#include "read/fields.hpp"
#include "read/inspect.hpp"
#include "read/page_facts.hpp"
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

/// The line of each page and sprite, by id.
struct PixelLines {
  std::vector<std::string> pages, sprites;
};

PixelLines pixel_lines(const BakedFile& file) {
  std::vector<std::vector<atlasbin::Sprite>> sprites_by_page(file->pages().size());
  for (const atlasbin::Sprite& sprite : file->sprites()) {
    sprites_by_page[sprite.page].push_back(sprite);
  }
  const auto rects_by_page = file.rects_by_page();

  PixelLines lines{std::vector<std::string>(file->pages().size()),
                   std::vector<std::string>(file->sprites().size())};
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
      lines.sprites[sprite.id] = "sprite " + describe({*file, sprite});
    }
    const Image image = file.decode_page(page);
    lines.pages[id] = page_line(file, page, image, rects_by_page[id]);
    add_hashes("pixels=", image);
    for (const auto& [suffix, twin] : file->companions(page.id)) {
      add_hashes("companion=" + quote(suffix) + ':', file.decode_page(file->pages()[twin]));
    }
  });
  return lines;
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
  return text + face_lines(file);
}

}  // namespace baker
