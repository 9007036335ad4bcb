#include <fmt/format.h>

#include "image/coverage.hpp"
#include "model/digest.hpp"
#include "model/text.hpp"
#include "read/fields.hpp"
#include "read/inspect.hpp"

namespace baker {
namespace {

/// Only visible pixels count, so that moving a sprite over empty space leaves this alone.
uint64_t hash_outside(const Image& page, std::span<const Rect> sprites) {
  uint64_t hash = 0;
  Coverage(sprites).any_gap(page.size(), [&](int32_t y, int32_t from, int32_t to) {
    for (int32_t x = from; x < to; ++x) {
      if (!is_visible(page.at(x, y))) continue;
      const std::array place{static_cast<uint32_t>(y << 16 | x), page.at(x, y)};
      hash += atlasbin::format::checksum(std::as_bytes(std::span(place)));
    }
    return false;
  });
  return hash;
}

std::string sprite_line(const atlasbin::File& file, const atlasbin::Sprite& sprite,
                        const Image& page) {
  std::string line = "sprite " + describe({file, sprite});
  if (page.width() != 0) {
    const Image image = untrimmed(sprite, page);
    line += fmt::format(" pixels={:016x}",
                        digest_of(image.pixels(), static_cast<uint64_t>(image.width())).low);
  }
  return line + '\n';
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
  std::vector<std::vector<uint32_t>> sprites_by_page(file->pages().size());
  for (const atlasbin::Sprite& sprite : file->sprites()) {
    sprites_by_page[sprite.page].push_back(sprite.id);
  }
  const auto rects_by_page = file.rects_by_page();

  std::vector<std::string> page_lines(file->pages().size());
  std::vector<std::string> sprite_lines(file->sprites().size());
  file.workers().for_each(page_lines.size(), [&](size_t id) {
    const atlasbin::Page page = file->pages()[id];
    const Image image = file.decode_page(page);
    page_lines[id] = page.width == 0 ? fmt::format("page {} no pixels\n", quote(page.name))
                                     : fmt::format("page {} size={},{} outside-sprites={:016x}\n",
                                                   quote(page.name), page.width, page.height,
                                                   hash_outside(image, rects_by_page[id]));
    for (const uint32_t sprite : sprites_by_page[id]) {
      sprite_lines[sprite] = sprite_line(*file, file->sprites()[sprite], image);
    }
  });

  std::string text =
      fmt::format("atlasbin format={} alpha={}\n", file->format_version(), alpha_name(*file));
  for (const std::string& line : page_lines) text += line;
  for (const atlasbin::Font& font : file->fonts()) {
    text += fmt::format("font {} bytes={} content={:016x}\n", quote(font.name), font.byte_size,
                        atlasbin::format::name_hash(file.decode_font(font)));
  }
  for (const atlasbin::Atlas& atlas : file->atlases()) {
    text += fmt::format("atlas {}\n", quote(atlas.name));
    for (uint32_t i = 0; i < atlas.sprite_count; ++i) text += sprite_lines[atlas.first_sprite + i];
    for (const atlasbin::Animation& animation : file->animations(atlas)) {
      text += animation_lines(*file, animation);
    }
  }
  return text;
}

}  // namespace baker
