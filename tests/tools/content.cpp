#include "tools/content.hpp"

#include <fmt/format.h>

#include <vector>

#include "format.hpp"

namespace support {
namespace {

using namespace atlasbin;

// A damaged file may claim any size, so no more than this is read of each record.
constexpr size_t most_font_bytes = 1 << 20;
constexpr uint32_t most_frames = 64;
constexpr uint32_t most_blocks = 4;

std::string describe(const File& file, const Sprite& sprite) {
  const std::string_view atlas = file.atlases()[sprite.atlas].name;
  const Rgb key = sprite.key.value_or(Rgb());
  const Quad quad = sprite.quad(0, 0);
  return fmt::format(
      "sprite {}/{} {} on {} at {},{},{},{} size {},{} origin {},{} trim {},{},{},{} scale {} key "
      "{} {},{},{} "
      "quad {},{},{},{} u1 {} found {} {} frames {}\n",
      atlas, sprite.name.data(), sprite.index, file.pages()[sprite.page].name, sprite.rect.x,
      sprite.rect.y, sprite.rect.width, sprite.rect.height, sprite.size.width, sprite.size.height,
      sprite.origin.x, sprite.origin.y, sprite.trim.left, sprite.trim.top, sprite.trim.full_width,
      sprite.trim.full_height, sprite.scale, sprite.key.has_value(), key.red, key.green, key.blue,
      quad.x, quad.y, quad.width, quad.height, file.uv(sprite)->u1,
      file.find(atlas, sprite.name, sprite.index)->id,
      static_cast<int>(file.find(sprite.name).status()), file.frames(atlas, sprite.name)->size());
}

std::string describe(const Quad& quad) {
  return fmt::format("{},{},{},{}", quad.x, quad.y, quad.width, quad.height);
}

std::string describe(const Patch& patch) {
  return fmt::format("patch {} {} u0 {} v1 {}\n", patch.page, describe(patch.quad), patch.uv.u0,
                     patch.uv.v1);
}

std::string slice_and_boxes(const File& file, const Sprite& sprite) {
  std::string text;
  if (file.slice(sprite)) {
    text += fmt::format("inset {}\n", file.drawn_slice(sprite)->left);
    for (const Patch& patch : *file.nine_slice(sprite, {1, 2, 3, 400})) text += describe(patch);
  }
  for (const Box& box : file.boxes(sprite)) {
    text += fmt::format("box {} {} quad {}\n", box.name.data(), box.rect.x,
                        describe(*file.box_quad({sprite.id, {true, true}}, box.name, 0, 0)));
  }
  return text;
}

std::string describe(const File& file, const Animation& animation) {
  const std::string_view atlas = file.atlases()[animation.atlas].name;
  std::string text = fmt::format("animation {}/{} passes {} next {} numbered {} found {} {}\n",
                                 atlas, animation.name.data(), animation.passes,
                                 animation.next ? file.animations()[*animation.next].name : "",
                                 animation.numbered, file.find_animation(atlas, animation.name)->id,
                                 static_cast<int>(file.find_animation(animation.name).status()));
  for (uint32_t number = 0; number < std::min(animation.frame_count, most_frames); ++number) {
    const Frame frame = file.frames(animation)[number];
    text += fmt::format("{} ms {}", frame.milliseconds,
                        describe(*file.patch(frame, 0, 0, {true, false})));
  }
  for (const uint64_t time : {uint64_t{0}, uint64_t{150}, UINT64_MAX}) {
    for (const uint32_t untimed : {0U, 100U}) {
      const Moment moment = *file.frame_at(animation, time, untimed);
      text += fmt::format("shows {} {} {} {}\n", moment.animation, moment.number,
                          moment.frame.sprite, moment.ended);
    }
  }
  return text;
}

Status add_pixels(const File& file, const Page& page, Decoder& decoder, std::string& text) {
  for (uint32_t number = 0; number < std::min(page.block_count, most_blocks); ++number) {
    const Block block = *file.block(page.id, number);
    const size_t gap = number % 2 == 0 ? 0 : 4;
    const size_t stride = gap == 0 ? 0 : page.row_bytes(block.level) + gap;
    const size_t rows = layout_of(page.format).blocks(std::max(1, block.rows));
    // Exactly as large as it must be, so that a sanitizer sees any overrun.
    std::vector<std::byte> out(block.byte_size + (rows - 1) * gap);
    if (const Status status = decoder.decode_block(file, page.id, number, out, stride);
        status != Status::ok) {
      return status;
    }
    text += fmt::format("block {:016x}\n", format::checksum(out));
  }
  const auto view = file.view_page(page.id, page.levels - 1);
  if (view) text += fmt::format("view {:016x}\n", format::checksum(*view));
  return view.status() == Status::compressed || view.status() == Status::no_pixels ? Status::ok
                                                                                   : view.status();
}

std::string describe(const File& file, const Face& face) {
  std::string text = fmt::format("face {} {} found {}\n", face.name.data(), face.size,
                                 file.find_face(face.name, face.size)->id);
  for (const Glyph& glyph : file.glyphs(face)) {
    text += fmt::format("glyph {} {}\n", glyph.advance, file.kerning(face, glyph.code)[0].amount);
  }
  for (const Patch& patch : file.text(face, "AV a\xFF\nb", 0, 0, {.width = 30})) {
    text += fmt::format("at {} on {}\n", patch.quad.x, file.pages()[patch.page].name);
  }
  return text;
}

}  // namespace

Result<std::string> content_of(std::string_view bytes) {
  // A copy with nothing after its end, so that a sanitizer sees any read past it.
  const std::vector<char> exact(bytes.begin(), bytes.end());
  const auto file = File::from_bytes(std::as_bytes(std::span(exact)));
  if (!file) return file.status();

  std::string text = fmt::format("alpha {}\n", static_cast<int>(file->alpha_mode()));
  for (const Atlas& atlas : file->atlases()) {
    text += fmt::format("atlas {} found {}\n", atlas.name, file->find_atlas(atlas.name)->id);
    for (const Sprite& sprite : file->sprites(atlas)) {
      text += describe(*file, sprite) + slice_and_boxes(*file, sprite);
    }
    for (const Page& page : file->pages(atlas)) text += fmt::format("on {}\n", page.name);
    text += fmt::format("{} animations\n", file->animations(atlas).size());
  }
  for (const Animation& animation : file->animations()) text += describe(*file, animation);
  for (const Face& face : file->faces()) text += describe(*file, face);
  for (const Group& group : file->groups()) {
    text += fmt::format("group {} found {}\n", group.name.data(), file->find_group(group.name)->id);
    for (const Page& page : file->pages(group)) text += fmt::format("has {}\n", page.name);
  }
  Decoder decoder;
  for (const Page& page : file->pages()) {
    text += fmt::format("page {} {}x{} found {}\n", page.name, page.width, page.height,
                        file->find_page(page.name)->id);
    text += fmt::format("{} {} bytes\n", layout_of(page.format).name, page.video_bytes());
    for (const auto& [suffix, twin] : file->companions(page.id)) {
      text += fmt::format("twin {} {} found {}\n", suffix.data(), file->pages()[twin].name,
                          file->find_companion(page.id, suffix)->id);
    }
    if (const Status status = add_pixels(*file, page, decoder, text); status != Status::ok) {
      return status;
    }
  }
  for (const Font& font : file->fonts()) {
    std::vector<std::byte> out(std::min(font.byte_size, most_font_bytes));
    if (const Status status = decoder.decode_font(*file, font.id, out); status != Status::ok) {
      return status;
    }
    text += fmt::format("font {} {:016x} found {} view {}\n", font.name, format::checksum(out),
                        file->find_font(font.name)->id, file->view_font(font.id)->size());
  }
  return text;
}

}  // namespace support
