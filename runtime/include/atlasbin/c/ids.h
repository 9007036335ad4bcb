/* The types of the constants that `atlasbin bake --c-header` writes. */
#ifndef ATLASBIN_C_IDS_H
#define ATLASBIN_C_IDS_H

#include "animation.h"
#include "groups.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct atlasbin_sprite_id {
  uint32_t position;
  uint64_t fingerprint;
  const char *name, *atlas;
  int32_t index;
} atlasbin_sprite_id;

typedef struct atlasbin_animation_id {
  uint32_t position;
  uint64_t fingerprint;
  const char *name, *atlas;
} atlasbin_animation_id;

typedef struct atlasbin_atlas_id {
  uint32_t position;
  uint64_t fingerprint;
  const char* name;
} atlasbin_atlas_id;

typedef struct atlasbin_font_id {
  uint32_t position;
  uint64_t fingerprint;
  const char* name;
} atlasbin_font_id;

typedef struct atlasbin_page_id {
  const char* name;
} atlasbin_page_id;

typedef struct atlasbin_group_id {
  const char* name;
} atlasbin_group_id;

/* The record that the id names, in this bake or any other. Gives ATLASBIN_STALE_ID if it is gone.
 */
ATLASBIN_API atlasbin_status atlasbin_resolve_sprite(const atlasbin_file* file,
                                                     const atlasbin_sprite_id* id,
                                                     atlasbin_sprite* sprite);
ATLASBIN_API atlasbin_status atlasbin_resolve_animation(const atlasbin_file* file,
                                                        const atlasbin_animation_id* id,
                                                        atlasbin_animation* animation);
ATLASBIN_API atlasbin_status atlasbin_resolve_atlas(const atlasbin_file* file,
                                                    const atlasbin_atlas_id* id,
                                                    atlasbin_atlas* atlas);
ATLASBIN_API atlasbin_status atlasbin_resolve_font(const atlasbin_file* file,
                                                   const atlasbin_font_id* id, atlasbin_font* font);
ATLASBIN_API atlasbin_status atlasbin_resolve_page(const atlasbin_file* file,
                                                   const atlasbin_page_id* id, atlasbin_page* page);
ATLASBIN_API atlasbin_status atlasbin_resolve_group(const atlasbin_file* file,
                                                    const atlasbin_group_id* id,
                                                    atlasbin_group* group);

#ifdef __cplusplus
}
#endif

#endif
