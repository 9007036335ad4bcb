/* Where sprites, frames, nine-slices and boxes go on the screen. */
#ifndef ATLASBIN_C_DRAWING_H
#define ATLASBIN_C_DRAWING_H

#include "animation.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct atlasbin_quad {
  float x, y, width, height;
} atlasbin_quad;

typedef struct atlasbin_uv {
  float u0, v0, u1, v1;
} atlasbin_uv;

/* All that one draw call needs. Use either `uv`, or `rect` with `flip`. */
typedef struct atlasbin_patch {
  uint32_t page;
  atlasbin_quad quad;
  atlasbin_uv uv;
  atlasbin_rect rect;
  atlasbin_flip flip;
} atlasbin_patch;

typedef struct atlasbin_insets {
  int32_t left, top, right, bottom;
} atlasbin_insets;

typedef struct atlasbin_drawn_insets {
  float left, top, right, bottom;
} atlasbin_drawn_insets;

typedef struct atlasbin_box {
  const char* name;
  atlasbin_rect rect; /* In page pixels, from the untrimmed sprite's corner. */
} atlasbin_box;

/* The quad that puts the sprite's origin at (x, y). Accounts for scale, size and trim.
 * With no file to ask, it knows a size that is not whole to a 2520th of a unit, or to a 12th for a
 * sprite with a key: exactly at @2x, @3x and @4x. The functions that take a file are always exact.
 */
ATLASBIN_API atlasbin_quad atlasbin_sprite_quad(const atlasbin_sprite* sprite, float x, float y);
ATLASBIN_API atlasbin_status atlasbin_sprite_uv(const atlasbin_file* file,
                                                const atlasbin_sprite* sprite, atlasbin_uv* uv);

/* Puts the origin at (x, y). `turn` mirrors about the origin, to face the other way. */
ATLASBIN_API atlasbin_status atlasbin_sprite_patch(const atlasbin_file* file,
                                                   const atlasbin_sprite* sprite, float x, float y,
                                                   atlasbin_flip turn, atlasbin_patch* patch);
ATLASBIN_API atlasbin_status atlasbin_frame_patch(const atlasbin_file* file,
                                                  const atlasbin_frame* frame, float x, float y,
                                                  atlasbin_flip turn, atlasbin_patch* patch);

/* Gives ATLASBIN_NOT_FOUND for a sprite that is no nine-slice. */
ATLASBIN_API atlasbin_status atlasbin_get_slice(const atlasbin_file* file,
                                                const atlasbin_sprite* sprite,
                                                atlasbin_insets* insets);
/* The same as atlasbin_nine_slice() draws them, which is alike at every resolution. */
ATLASBIN_API atlasbin_status atlasbin_get_drawn_slice(const atlasbin_file* file,
                                                      const atlasbin_sprite* sprite,
                                                      atlasbin_drawn_insets* insets);
/* Fills `target` with the sprite, row by row from the top left. */
ATLASBIN_API atlasbin_status atlasbin_nine_slice(const atlasbin_file* file,
                                                 const atlasbin_sprite* sprite,
                                                 atlasbin_quad target, atlasbin_patch patches[9]);

/* `number` counts from 0. Gives ATLASBIN_OUT_OF_RANGE after the sprite's last box. */
ATLASBIN_API atlasbin_status atlasbin_get_box(const atlasbin_file* file,
                                              const atlasbin_sprite* sprite, uint32_t number,
                                              atlasbin_box* box);
ATLASBIN_API atlasbin_status atlasbin_find_box(const atlasbin_file* file,
                                               const atlasbin_sprite* sprite, const char* name,
                                               atlasbin_box* box);
/* Where a box lies when atlasbin_frame_patch() draws the frame with the same arguments. */
ATLASBIN_API atlasbin_status atlasbin_box_quad(const atlasbin_file* file,
                                               const atlasbin_frame* frame, const char* name,
                                               float x, float y, atlasbin_flip turn,
                                               atlasbin_quad* quad);

#ifdef __cplusplus
}
#endif

#endif
