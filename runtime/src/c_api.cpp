// The C API only converts types: all behaviour is in the C++ reader.
#include <bit>

#include "atlasbin/atlasbin.h"
#include "atlasbin/atlasbin.hpp"
#include "index/lookup.hpp"
#include "index/records.hpp"
#include "platform/memory.hpp"

struct atlasbin_file : atlasbin::File {
  using File::index;
};
struct atlasbin_decoder : atlasbin::Decoder {};

namespace {

using namespace atlasbin;
using std::bit_cast;

static_assert(static_cast<int>(Status::buffer_too_small) == ATLASBIN_BUFFER_TOO_SMALL);

atlasbin_status to_c(Status status) { return static_cast<atlasbin_status>(status); }

atlasbin_atlas to_c(const Atlas& atlas) {
  return {atlas.name.data(), atlas.id, {atlas.first_sprite, atlas.sprite_count}};
}

atlasbin_page to_c(const Page& page) {
  return {page.name.data(), page.id, page.width, page.height, page.block_count};
}

atlasbin_font to_c(const Font& font) { return {font.name.data(), font.id, font.byte_size}; }
atlasbin_block to_c(const Block& block) { return {block.first_row, block.rows}; }
atlasbin_range to_c(const List<Sprite>& sprites) { return {sprites[0].id, sprites.size()}; }
atlasbin_uv to_c(const Uv& uv) { return bit_cast<atlasbin_uv>(uv); }
atlasbin_view to_c(std::span<const std::byte> bytes) { return {bytes.data(), bytes.size()}; }

/// The fields that quads and UVs depend on.
Sprite geometry_of(const atlasbin_sprite& sprite) {
  Sprite result;
  result.page = sprite.page;
  result.rect = bit_cast<Rect>(sprite.rect);
  result.size = bit_cast<Size>(sprite.size);
  result.origin = bit_cast<Point>(sprite.origin);
  result.trim = bit_cast<Trim>(sprite.trim);
  result.scale = sprite.scale != 0 ? sprite.scale : 1;
  return result;
}

template <class T, class Out>
atlasbin_status give(const Result<T>& result, Out* out) {
  *out = result ? to_c(*result) : Out{};
  return to_c(result.status());
}

atlasbin_status give_sprite(const atlasbin_file* file, Result<uint32_t> id,
                            atlasbin_sprite* sprite) {
  if (id) {
    detail::read_sprite(file->index(), *id, *sprite);
  } else {
    *sprite = {};
  }
  return to_c(id.status());
}

template <class T>
Result<T> at(const List<T>& list, uint32_t id) {
  if (id >= list.size()) return Status::out_of_range;
  return list[id];
}

atlasbin_status give_file(Result<File> opened, atlasbin_file** file) {
  *file = nullptr;
  if (!opened) return to_c(opened.status());
  *file = detail::create(atlasbin_file{std::move(*opened)});
  return *file != nullptr ? ATLASBIN_OK : ATLASBIN_OUT_OF_MEMORY;
}

std::span<std::byte> buffer(void* start, size_t size) {
  return {static_cast<std::byte*>(start), size};
}

}  // namespace

const char* atlasbin_message(atlasbin_status status) {
  return message(static_cast<Status>(status));
}

atlasbin_status atlasbin_open(const char* path, atlasbin_file** file) {
  return give_file(File::open(path), file);
}

atlasbin_status atlasbin_from_bytes(const void* bytes, size_t size, atlasbin_file** file) {
  return give_file(File::from_bytes({static_cast<const std::byte*>(bytes), size}), file);
}

void atlasbin_close(atlasbin_file* file) { detail::destroy(file); }

atlasbin_info atlasbin_get_info(const atlasbin_file* file) {
  return {file->format_version(), static_cast<atlasbin_alpha_mode>(file->alpha_mode()),
          file->atlases().size(), file->sprites().size(),
          file->pages().size(),   file->fonts().size()};
}

atlasbin_status atlasbin_get_sprite(const atlasbin_file* file, uint32_t id,
                                    atlasbin_sprite* sprite) {
  return give_sprite(
      file, id < file->sprites().size() ? Result<uint32_t>(id) : Status::out_of_range, sprite);
}

atlasbin_status atlasbin_get_atlas(const atlasbin_file* file, uint32_t id, atlasbin_atlas* atlas) {
  return give(at(file->atlases(), id), atlas);
}

atlasbin_status atlasbin_get_page(const atlasbin_file* file, uint32_t id, atlasbin_page* page) {
  return give(at(file->pages(), id), page);
}

atlasbin_status atlasbin_get_font(const atlasbin_file* file, uint32_t id, atlasbin_font* font) {
  return give(at(file->fonts(), id), font);
}

atlasbin_status atlasbin_get_block(const atlasbin_file* file, uint32_t page, uint32_t number,
                                   atlasbin_block* block) {
  return give(file->block(page, number), block);
}

atlasbin_status atlasbin_find(const atlasbin_file* file, const char* atlas, const char* name,
                              int32_t index, atlasbin_sprite* sprite) {
  const std::string_view atlas_name = atlas != nullptr ? atlas : "";
  return give_sprite(
      file,
      detail::find_sprite(file->index(), atlas != nullptr ? &atlas_name : nullptr, name, index),
      sprite);
}

atlasbin_status atlasbin_frames(const atlasbin_file* file, const char* atlas, const char* name,
                                atlasbin_range* frames) {
  return give(atlas != nullptr ? file->frames(atlas, name) : file->frames(name), frames);
}

atlasbin_status atlasbin_find_atlas(const atlasbin_file* file, const char* name,
                                    atlasbin_atlas* atlas) {
  return give(file->find_atlas(name), atlas);
}

atlasbin_status atlasbin_find_page(const atlasbin_file* file, const char* name,
                                   atlasbin_page* page) {
  return give(file->find_page(name), page);
}

atlasbin_status atlasbin_find_font(const atlasbin_file* file, const char* name,
                                   atlasbin_font* font) {
  return give(file->find_font(name), font);
}

atlasbin_quad atlasbin_sprite_quad(const atlasbin_sprite* sprite, float x, float y) {
  return bit_cast<atlasbin_quad>(geometry_of(*sprite).quad(x, y));
}

atlasbin_status atlasbin_sprite_uv(const atlasbin_file* file, const atlasbin_sprite* sprite,
                                   atlasbin_uv* uv) {
  return give(file->uv(geometry_of(*sprite)), uv);
}

atlasbin_status atlasbin_view_page(const atlasbin_file* file, uint32_t page, atlasbin_view* view) {
  return give(file->view_page(page), view);
}

atlasbin_status atlasbin_view_font(const atlasbin_file* file, uint32_t font, atlasbin_view* view) {
  return give(file->view_font(font), view);
}

atlasbin_decoder* atlasbin_decoder_create(void) { return detail::create(atlasbin_decoder{}); }

void atlasbin_decoder_destroy(atlasbin_decoder* decoder) { detail::destroy(decoder); }

atlasbin_status atlasbin_decode_page(atlasbin_decoder* decoder, const atlasbin_file* file,
                                     uint32_t page, void* out, size_t size, size_t stride) {
  return to_c(decoder->decode_page(*file, page, buffer(out, size), stride));
}

atlasbin_status atlasbin_decode_block(atlasbin_decoder* decoder, const atlasbin_file* file,
                                      uint32_t page, uint32_t number, void* out, size_t size,
                                      size_t stride) {
  return to_c(decoder->decode_block(*file, page, number, buffer(out, size), stride));
}

atlasbin_status atlasbin_decode_font(atlasbin_decoder* decoder, const atlasbin_file* file,
                                     uint32_t font, void* out, size_t size) {
  return to_c(decoder->decode_font(*file, font, buffer(out, size)));
}
