/* Opening a file, and its sprites, atlases, pages and fonts. */
#ifndef ATLASBIN_C_FILE_H
#define ATLASBIN_C_FILE_H

#include <stddef.h>
#include <stdint.h>

#include "status.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum atlasbin_alpha_mode {
  ATLASBIN_ALPHA_STRAIGHT,
  ATLASBIN_ALPHA_PREMULTIPLIED
} atlasbin_alpha_mode;

typedef struct atlasbin_file atlasbin_file;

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

typedef struct atlasbin_sprite {
  const char* name;
  int32_t index;
  uint32_t id, atlas, page;
  atlasbin_rect rect;    /* In page pixels. */
  atlasbin_size size;    /* Untrimmed, rounded to whole drawn units. */
  atlasbin_point origin; /* In page pixels, from the untrimmed sprite's corner. */
  atlasbin_trim trim;
  uint32_t scale;
  uint8_t has_key; /* Any value but 0 means yes. */
  uint8_t key[3];  /* Means nothing to a caller without `has_key`. */
} atlasbin_sprite;

/* The records with ids from first to first + count - 1. */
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

typedef struct atlasbin_font {
  const char* name;
  uint32_t id;
  size_t byte_size;
} atlasbin_font;

/* Maps a file, which must not be written to in place while it is open. */
ATLASBIN_API atlasbin_status atlasbin_open(const char* path, atlasbin_file** file);
/* Reads in place. `bytes` must start at a multiple of 8 and stay unchanged until the close. */
ATLASBIN_API atlasbin_status atlasbin_from_bytes(const void* bytes, size_t size,
                                                 atlasbin_file** file);
/* Accepts null. */
ATLASBIN_API void atlasbin_close(atlasbin_file* file);

ATLASBIN_API atlasbin_info atlasbin_get_info(const atlasbin_file* file);

/* Records by id, from 0 up to the counts in atlasbin_info. */
ATLASBIN_API atlasbin_status atlasbin_get_sprite(const atlasbin_file* file, uint32_t id,
                                                 atlasbin_sprite* sprite);
ATLASBIN_API atlasbin_status atlasbin_get_atlas(const atlasbin_file* file, uint32_t id,
                                                atlasbin_atlas* atlas);
ATLASBIN_API atlasbin_status atlasbin_get_page(const atlasbin_file* file, uint32_t id,
                                               atlasbin_page* page);
ATLASBIN_API atlasbin_status atlasbin_get_font(const atlasbin_file* file, uint32_t id,
                                               atlasbin_font* font);

/* The first page, of those with an id of at least `from`, that a sprite of the atlas lies on
 * or that is a companion of one. Gives ATLASBIN_NOT_FOUND after the last. */
ATLASBIN_API atlasbin_status atlasbin_next_page(const atlasbin_file* file, uint32_t atlas,
                                                uint32_t from, atlasbin_page* page);

/* Records by name. A null `atlas` searches all, and gives ATLASBIN_AMBIGUOUS if several match. */
ATLASBIN_API atlasbin_status atlasbin_find(const atlasbin_file* file, const char* atlas,
                                           const char* name, int32_t index,
                                           atlasbin_sprite* sprite);
ATLASBIN_API atlasbin_status atlasbin_frames(const atlasbin_file* file, const char* atlas,
                                             const char* name, atlasbin_range* frames);
ATLASBIN_API atlasbin_status atlasbin_find_atlas(const atlasbin_file* file, const char* name,
                                                 atlasbin_atlas* atlas);
ATLASBIN_API atlasbin_status atlasbin_find_page(const atlasbin_file* file, const char* name,
                                                atlasbin_page* page);
ATLASBIN_API atlasbin_status atlasbin_find_font(const atlasbin_file* file, const char* name,
                                                atlasbin_font* font);

#ifdef __cplusplus
}
#endif

#endif
