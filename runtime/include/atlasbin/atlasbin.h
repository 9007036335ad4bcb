/* The C99 reader for .atlasbin files: the C++ reader in atlasbin.hpp, which describes each field.
 *
 * No file content can make it crash. Any number of threads may share a file. Names and views point
 * into the file and stay valid until it is closed. Strings are UTF-8 and end with a zero byte.
 * A function that fails clears the record it would have filled. Pointers must not be null, except
 * where a comment allows it. */
#ifndef ATLASBIN_ATLASBIN_H
#define ATLASBIN_ATLASBIN_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* atlasbin_message() says what each of these means. */
typedef enum atlasbin_status {
  ATLASBIN_OK,
  ATLASBIN_CANNOT_OPEN,
  ATLASBIN_NOT_ATLASBIN,
  ATLASBIN_NEWER_FORMAT,
  ATLASBIN_TRUNCATED,
  ATLASBIN_BAD_CHECKSUM,
  ATLASBIN_MALFORMED,
  ATLASBIN_UNSUPPORTED,
  ATLASBIN_MISALIGNED,
  ATLASBIN_OUT_OF_MEMORY,
  ATLASBIN_NOT_FOUND,
  ATLASBIN_AMBIGUOUS,
  ATLASBIN_OUT_OF_RANGE,
  ATLASBIN_STALE_ID,
  ATLASBIN_NO_PIXELS,
  ATLASBIN_COMPRESSED,
  ATLASBIN_BUFFER_TOO_SMALL
} atlasbin_status;

typedef enum atlasbin_alpha_mode {
  ATLASBIN_ALPHA_STRAIGHT,
  ATLASBIN_ALPHA_PREMULTIPLIED
} atlasbin_alpha_mode;

typedef struct atlasbin_file atlasbin_file;
typedef struct atlasbin_decoder atlasbin_decoder;

typedef struct atlasbin_info {
  uint32_t format_version;
  atlasbin_alpha_mode alpha_mode;
  uint32_t atlas_count, sprite_count, page_count, font_count;
} atlasbin_info;

typedef struct atlasbin_rect {
  int32_t x, y, width, height;
} atlasbin_rect;

typedef struct atlasbin_size {
  int32_t width, height;
} atlasbin_size;

typedef struct atlasbin_point {
  float x, y;
} atlasbin_point;

typedef struct atlasbin_trim {
  int32_t left, top, full_width, full_height;
} atlasbin_trim;

typedef struct atlasbin_quad {
  float x, y, width, height;
} atlasbin_quad;

typedef struct atlasbin_uv {
  float u0, v0, u1, v1;
} atlasbin_uv;

typedef struct atlasbin_sprite {
  const char* name;
  int32_t index;
  uint32_t id, atlas, page;
  atlasbin_rect rect;    /* In page pixels. */
  atlasbin_size size;    /* Untrimmed, in drawn units. */
  atlasbin_point origin; /* In page pixels, from the untrimmed sprite's corner. */
  atlasbin_trim trim;
  uint32_t scale;
  uint8_t has_key;
  uint8_t key[3];
} atlasbin_sprite;

/* The sprites with ids from first to first + count - 1. */
typedef struct atlasbin_range {
  uint32_t first, count;
} atlasbin_range;

typedef struct atlasbin_atlas {
  const char* name;
  uint32_t id;
  atlasbin_range sprites;
} atlasbin_atlas;

typedef struct atlasbin_page {
  const char* name;
  uint32_t id;
  int32_t width, height;
  uint32_t block_count;
} atlasbin_page;

typedef struct atlasbin_block {
  int32_t first_row, rows;
} atlasbin_block;

typedef struct atlasbin_font {
  const char* name;
  uint32_t id;
  size_t byte_size;
} atlasbin_font;

typedef struct atlasbin_view {
  const void* data;
  size_t size;
} atlasbin_view;

/* A static sentence for a log or a user. */
const char* atlasbin_message(atlasbin_status status);

/* Maps a file, which must not be written to in place while it is open. */
atlasbin_status atlasbin_open(const char* path, atlasbin_file** file);
/* Reads in place. `bytes` must start at a multiple of 8 and stay unchanged until the close. */
atlasbin_status atlasbin_from_bytes(const void* bytes, size_t size, atlasbin_file** file);
/* Accepts null. */
void atlasbin_close(atlasbin_file* file);

atlasbin_info atlasbin_get_info(const atlasbin_file* file);

/* Records by id, from 0 up to the counts in atlasbin_info. */
atlasbin_status atlasbin_get_sprite(const atlasbin_file* file, uint32_t id,
                                    atlasbin_sprite* sprite);
atlasbin_status atlasbin_get_atlas(const atlasbin_file* file, uint32_t id, atlasbin_atlas* atlas);
atlasbin_status atlasbin_get_page(const atlasbin_file* file, uint32_t id, atlasbin_page* page);
atlasbin_status atlasbin_get_font(const atlasbin_file* file, uint32_t id, atlasbin_font* font);
atlasbin_status atlasbin_get_block(const atlasbin_file* file, uint32_t page, uint32_t number,
                                   atlasbin_block* block);

/* Records by name. A null `atlas` searches all, and gives ATLASBIN_AMBIGUOUS if several match. */
atlasbin_status atlasbin_find(const atlasbin_file* file, const char* atlas, const char* name,
                              int32_t index, atlasbin_sprite* sprite);
atlasbin_status atlasbin_frames(const atlasbin_file* file, const char* atlas, const char* name,
                                atlasbin_range* frames);
atlasbin_status atlasbin_find_atlas(const atlasbin_file* file, const char* name,
                                    atlasbin_atlas* atlas);
atlasbin_status atlasbin_find_page(const atlasbin_file* file, const char* name,
                                   atlasbin_page* page);
atlasbin_status atlasbin_find_font(const atlasbin_file* file, const char* name,
                                   atlasbin_font* font);

/* The quad that puts the sprite's origin at (x, y). Accounts for scale, size and trim. */
atlasbin_quad atlasbin_sprite_quad(const atlasbin_sprite* sprite, float x, float y);
atlasbin_status atlasbin_sprite_uv(const atlasbin_file* file, const atlasbin_sprite* sprite,
                                   atlasbin_uv* uv);

/* The bytes in the file itself, checksummed. Needs a file baked with --compress none. */
atlasbin_status atlasbin_view_page(const atlasbin_file* file, uint32_t page, atlasbin_view* view);
atlasbin_status atlasbin_view_font(const atlasbin_file* file, uint32_t font, atlasbin_view* view);

/* Make one decoder for each thread and reuse it. Null when out of memory. */
atlasbin_decoder* atlasbin_decoder_create(void);
/* Accepts null. */
void atlasbin_decoder_destroy(atlasbin_decoder* decoder);

/* Writes RGBA8 rows that start `stride` bytes apart (0 means no gap) into `size` bytes at `out`. */
atlasbin_status atlasbin_decode_page(atlasbin_decoder* decoder, const atlasbin_file* file,
                                     uint32_t page, void* out, size_t size, size_t stride);
/* The same for one block. Its first row goes to `out`. */
atlasbin_status atlasbin_decode_block(atlasbin_decoder* decoder, const atlasbin_file* file,
                                      uint32_t page, uint32_t number, void* out, size_t size,
                                      size_t stride);
atlasbin_status atlasbin_decode_font(atlasbin_decoder* decoder, const atlasbin_file* file,
                                     uint32_t font, void* out, size_t size);

#ifdef __cplusplus
}
#endif

#endif
