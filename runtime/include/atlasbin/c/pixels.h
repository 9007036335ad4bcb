/* From stored blocks to pixels and fonts. */
#ifndef ATLASBIN_C_PIXELS_H
#define ATLASBIN_C_PIXELS_H

#include "file.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct atlasbin_decoder atlasbin_decoder;

typedef struct atlasbin_block {
  int32_t first_row, rows;
} atlasbin_block;

/* A block with its level, in whose pixels all four lengths are. */
typedef struct atlasbin_block_spec {
  int32_t level, width, height, first_row, rows;
  uint32_t byte_size; /* Once decoded. */
} atlasbin_block_spec;

typedef struct atlasbin_view {
  const void* data;
  size_t size;
} atlasbin_view;

/* `number` counts from 0 to the page's block_count. */
ATLASBIN_API atlasbin_status atlasbin_get_block(const atlasbin_file* file, uint32_t page,
                                                uint32_t number, atlasbin_block* block);
ATLASBIN_API atlasbin_status atlasbin_get_block_spec(const atlasbin_file* file, uint32_t page,
                                                     uint32_t number, atlasbin_block_spec* spec);

/* The bytes in the file itself, checksummed. Needs a file baked with --compress none, or an
 * original page. atlasbin_view_page() gives level 0. */
ATLASBIN_API atlasbin_status atlasbin_view_page(const atlasbin_file* file, uint32_t page,
                                                atlasbin_view* view);
ATLASBIN_API atlasbin_status atlasbin_view_level(const atlasbin_file* file, uint32_t page,
                                                 int32_t level, atlasbin_view* view);
ATLASBIN_API atlasbin_status atlasbin_view_font(const atlasbin_file* file, uint32_t font,
                                                atlasbin_view* view);

/* Make one decoder for each thread and reuse it. Null when out of memory. */
ATLASBIN_API atlasbin_decoder* atlasbin_decoder_create(void);
/* Accepts null. */
ATLASBIN_API void atlasbin_decoder_destroy(atlasbin_decoder* decoder);

/* Writes level 0 in the page's own format into `size` bytes at `out`. Its rows, of pixels or of
 * texel blocks, start `stride` bytes apart; 0 means no gap. */
ATLASBIN_API atlasbin_status atlasbin_decode_page(atlasbin_decoder* decoder,
                                                  const atlasbin_file* file, uint32_t page,
                                                  void* out, size_t size, size_t stride);
/* The same for any level. */
ATLASBIN_API atlasbin_status atlasbin_decode_level(atlasbin_decoder* decoder,
                                                   const atlasbin_file* file, uint32_t page,
                                                   int32_t level, void* out, size_t size,
                                                   size_t stride);
/* The same for one block. Its first row goes to `out`. */
ATLASBIN_API atlasbin_status atlasbin_decode_block(atlasbin_decoder* decoder,
                                                   const atlasbin_file* file, uint32_t page,
                                                   uint32_t number, void* out, size_t size,
                                                   size_t stride);
/* Saves that copy: the rows, with no gaps, stay in the decoder or the file until the decoder's next
 * call. */
ATLASBIN_API atlasbin_status atlasbin_view_block(atlasbin_decoder* decoder,
                                                 const atlasbin_file* file, uint32_t page,
                                                 uint32_t number, atlasbin_view* view);
/* Writes the font's byte_size bytes. */
ATLASBIN_API atlasbin_status atlasbin_decode_font(atlasbin_decoder* decoder,
                                                  const atlasbin_file* file, uint32_t font,
                                                  void* out, size_t size);

#ifdef __cplusplus
}
#endif

#endif
