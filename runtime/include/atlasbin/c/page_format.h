/* How a page's pixels are stored, and how large that makes its levels. */
#ifndef ATLASBIN_C_PAGE_FORMAT_H
#define ATLASBIN_C_PAGE_FORMAT_H

#include "file.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum atlasbin_page_format {
  ATLASBIN_FORMAT_RGBA8,
  ATLASBIN_FORMAT_BC1,
  ATLASBIN_FORMAT_BC3,
  ATLASBIN_FORMAT_BC7,
  ATLASBIN_FORMAT_ASTC4X4,
  ATLASBIN_FORMAT_ASTC6X6,
  ATLASBIN_FORMAT_ASTC8X8,
  ATLASBIN_FORMAT_ORIGINAL /* A whole PNG, JPEG or WebP file. */
} atlasbin_page_format;

typedef struct atlasbin_page_spec {
  atlasbin_page_format format;
  int32_t levels;       /* The full image, which is level 0, and each mip below it. */
  uint64_t video_bytes; /* Of all its levels. */
  uint64_t digest;      /* Equal for pages that make equal textures. */
  uint8_t packed, data;
} atlasbin_page_spec;

typedef struct atlasbin_level {
  int32_t width, height;
  uint32_t row_bytes; /* Of a row of pixels, or of texel blocks. */
  uint32_t byte_size; /* Of its pixels, its texel blocks or its original file. */
} atlasbin_level;

/* `page` is an id. */
ATLASBIN_API atlasbin_status atlasbin_get_page_spec(const atlasbin_file* file, uint32_t page,
                                                    atlasbin_page_spec* spec);
/* `number` counts from 0 to the page's levels. */
ATLASBIN_API atlasbin_status atlasbin_get_level(const atlasbin_file* file, uint32_t page,
                                                int32_t number, atlasbin_level* level);

#ifdef __cplusplus
}
#endif

#endif
