/* Faces, their glyphs, and laying out text. A game that draws no text links none of this. */
#ifndef ATLASBIN_C_TEXT_H
#define ATLASBIN_C_TEXT_H

#include "drawing.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct atlasbin_face {
  const char* name;
  uint32_t id;
  int32_t size;
  float line_height, base;
  uint32_t glyph_count;
} atlasbin_face;

typedef struct atlasbin_face_id {
  const char* name;
  int32_t size;
} atlasbin_face_id;

typedef struct atlasbin_glyph {
  uint32_t code, page;
  atlasbin_rect rect; /* Empty for a blank glyph. */
  atlasbin_quad quad; /* From the pen, and the top of the line. */
  float advance;
} atlasbin_glyph;

typedef enum atlasbin_align {
  ATLASBIN_ALIGN_LEFT,
  ATLASBIN_ALIGN_CENTRE,
  ATLASBIN_ALIGN_RIGHT
} atlasbin_align;

/* A field that is 0 has its default: no wrapping, left, a scale of 1 and the face's line height. */
typedef struct atlasbin_text_style {
  float width;
  int32_t align; /* An atlasbin_align. */
  float scale, line_height;
} atlasbin_text_style;

ATLASBIN_API uint32_t atlasbin_face_count(const atlasbin_file* file);
ATLASBIN_API atlasbin_status atlasbin_get_face(const atlasbin_file* file, uint32_t id,
                                               atlasbin_face* face);
/* A `size` of 0 finds the name's only face, and gives ATLASBIN_AMBIGUOUS if it has several. */
ATLASBIN_API atlasbin_status atlasbin_find_face(const atlasbin_file* file, const char* name,
                                                int32_t size, atlasbin_face* face);
ATLASBIN_API atlasbin_status atlasbin_resolve_face(const atlasbin_file* file,
                                                   const atlasbin_face_id* id, atlasbin_face* face);

/* `number` counts from 0 to the face's glyph_count, by rising code point. */
ATLASBIN_API atlasbin_status atlasbin_get_glyph(const atlasbin_file* file,
                                                const atlasbin_face* face, uint32_t number,
                                                atlasbin_glyph* glyph);
ATLASBIN_API atlasbin_status atlasbin_find_glyph(const atlasbin_file* file,
                                                 const atlasbin_face* face, uint32_t code,
                                                 atlasbin_glyph* glyph);
ATLASBIN_API float atlasbin_kerning(const atlasbin_file* file, const atlasbin_face* face,
                                    uint32_t first, uint32_t second);

/* Lays out `length` bytes of UTF-8, with the top left of the first line at (x, y). Returns how many
 * patches the text has, which is at most `length`, and writes the first `capacity` of them. `style`
 * may be null, and so may `patches` if `capacity` is 0. */
ATLASBIN_API size_t atlasbin_text(const atlasbin_file* file, const atlasbin_face* face,
                                  const char* text, size_t length, float x, float y,
                                  const atlasbin_text_style* style, atlasbin_patch* patches,
                                  size_t capacity);
/* The room that its lines take when they are laid out at (0, 0). */
ATLASBIN_API atlasbin_quad atlasbin_measure(const atlasbin_file* file, const atlasbin_face* face,
                                            const char* text, size_t length,
                                            const atlasbin_text_style* style);

#ifdef __cplusplus
}
#endif

#endif
