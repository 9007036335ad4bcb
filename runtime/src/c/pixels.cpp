#include "c/convert.hpp"
#include "platform/memory.hpp"

using namespace atlasbin;
using namespace atlasbin::c;

struct atlasbin_decoder : Decoder {};

namespace {

std::span<std::byte> buffer(void* start, size_t size) {
  return {static_cast<std::byte*>(start), size};
}

}  // namespace

atlasbin_status atlasbin_get_block(const atlasbin_file* file, uint32_t page, uint32_t number,
                                   atlasbin_block* block) {
  return give(file->block(page, number), block);
}

atlasbin_status atlasbin_get_block_spec(const atlasbin_file* file, uint32_t page, uint32_t number,
                                        atlasbin_block_spec* spec) {
  const Result<Block> block = file->block(page, number);
  *spec = {block->level,     block->width, block->height,
           block->first_row, block->rows,  static_cast<uint32_t>(block->byte_size)};
  return to_c(block.status());
}

atlasbin_status atlasbin_view_page(const atlasbin_file* file, uint32_t page, atlasbin_view* view) {
  return atlasbin_view_level(file, page, 0, view);
}

atlasbin_status atlasbin_view_level(const atlasbin_file* file, uint32_t page, int32_t level,
                                    atlasbin_view* view) {
  return give(file->view_page(page, level), view);
}

atlasbin_status atlasbin_view_font(const atlasbin_file* file, uint32_t font, atlasbin_view* view) {
  return give(file->view_font(font), view);
}

atlasbin_decoder* atlasbin_decoder_create(void) { return detail::create<atlasbin_decoder>(); }

void atlasbin_decoder_destroy(atlasbin_decoder* decoder) { detail::destroy(decoder); }

atlasbin_status atlasbin_decode_page(atlasbin_decoder* decoder, const atlasbin_file* file,
                                     uint32_t page, void* out, size_t size, size_t stride) {
  return atlasbin_decode_level(decoder, file, page, 0, out, size, stride);
}

atlasbin_status atlasbin_decode_level(atlasbin_decoder* decoder, const atlasbin_file* file,
                                      uint32_t page, int32_t level, void* out, size_t size,
                                      size_t stride) {
  return to_c(decoder->decode_page(*file, page, buffer(out, size), stride, level));
}

atlasbin_status atlasbin_decode_block(atlasbin_decoder* decoder, const atlasbin_file* file,
                                      uint32_t page, uint32_t number, void* out, size_t size,
                                      size_t stride) {
  return to_c(decoder->decode_block(*file, page, number, buffer(out, size), stride));
}

atlasbin_status atlasbin_view_block(atlasbin_decoder* decoder, const atlasbin_file* file,
                                    uint32_t page, uint32_t number, atlasbin_view* view) {
  return give(decoder->view_block(*file, page, number), view);
}

atlasbin_status atlasbin_decode_font(atlasbin_decoder* decoder, const atlasbin_file* file,
                                     uint32_t font, void* out, size_t size) {
  return to_c(decoder->decode_font(*file, font, buffer(out, size)));
}
