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

typedef struct atlasbin_view {
  const void* data;
  size_t size;
} atlasbin_view;

/* `number` counts from 0 to the page's block_count. */
ATLASBIN_API atlasbin_status atlasbin_get_block(const atlasbin_file* file, uint32_t page,
                                                uint32_t number, atlasbin_block* block);

/* The bytes in the file itself, checksummed. Needs a file baked with --compress none. */
ATLASBIN_API atlasbin_status atlasbin_view_page(const atlasbin_file* file, uint32_t page,
                                                atlasbin_view* view);
ATLASBIN_API atlasbin_status atlasbin_view_font(const atlasbin_file* file, uint32_t font,
                                                atlasbin_view* view);

/* Make one decoder for each thread and reuse it. Null when out of memory. */
ATLASBIN_API atlasbin_decoder* atlasbin_decoder_create(void);
/* Accepts null. */
ATLASBIN_API void atlasbin_decoder_destroy(atlasbin_decoder* decoder);

/* Writes RGBA8 rows that start `stride` bytes apart (0 means no gap) into `size` bytes at `out`. */
ATLASBIN_API atlasbin_status atlasbin_decode_page(atlasbin_decoder* decoder,
                                                  const atlasbin_file* file, uint32_t page,
                                                  void* out, size_t size, size_t stride);
/* The same for one block. Its first row goes to `out`. */
ATLASBIN_API atlasbin_status atlasbin_decode_block(atlasbin_decoder* decoder,
                                                   const atlasbin_file* file, uint32_t page,
                                                   uint32_t number, void* out, size_t size,
                                                   size_t stride);
ATLASBIN_API atlasbin_status atlasbin_decode_font(atlasbin_decoder* decoder,
                                                  const atlasbin_file* file, uint32_t font,
                                                  void* out, size_t size);

#ifdef __cplusplus
}
#endif

#endif
