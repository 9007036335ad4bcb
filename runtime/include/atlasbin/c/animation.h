/* Animations, and the frame at a time. */
#ifndef ATLASBIN_C_ANIMATION_H
#define ATLASBIN_C_ANIMATION_H

#include "file.h"

#ifdef __cplusplus
extern "C" {
#endif

/* How long a frame of 0 ms usually lasts. */
#define ATLASBIN_DEFAULT_UNTIMED_MILLISECONDS 100U

typedef struct atlasbin_animation {
  const char* name;
  uint32_t id, atlas;
  uint32_t frame_count;
  uint32_t passes; /* 0 is endless. */
  uint32_t next;
  uint8_t has_next;
  uint8_t numbered;
} atlasbin_animation;

typedef struct atlasbin_flip {
  uint8_t horizontal, vertical;
} atlasbin_flip;

typedef struct atlasbin_frame {
  uint32_t sprite;
  atlasbin_flip flip;    /* Inside the sprite's untrimmed rect. */
  uint32_t milliseconds; /* 0 leaves the time to the player. */
} atlasbin_frame;

typedef struct atlasbin_moment {
  atlasbin_frame frame;
  uint32_t animation, number;
  uint8_t ended;
} atlasbin_moment;

ATLASBIN_API uint32_t atlasbin_animation_count(const atlasbin_file* file);
ATLASBIN_API atlasbin_status atlasbin_atlas_animations(const atlasbin_file* file, uint32_t atlas,
                                                       atlasbin_range* animations);

ATLASBIN_API atlasbin_status atlasbin_get_animation(const atlasbin_file* file, uint32_t id,
                                                    atlasbin_animation* animation);
/* A null `atlas` searches all, and gives ATLASBIN_AMBIGUOUS if several match. */
ATLASBIN_API atlasbin_status atlasbin_find_animation(const atlasbin_file* file, const char* atlas,
                                                     const char* name,
                                                     atlasbin_animation* animation);

/* `number` counts from 0 to the animation's frame_count. */
ATLASBIN_API atlasbin_status atlasbin_get_frame(const atlasbin_file* file,
                                                const atlasbin_animation* animation,
                                                uint32_t number, atlasbin_frame* frame);
/* What shows `milliseconds` after the animation began, if frames of 0 ms last `untimed`. */
ATLASBIN_API atlasbin_status atlasbin_frame_at(const atlasbin_file* file,
                                               const atlasbin_animation* animation,
                                               uint64_t milliseconds, uint32_t untimed,
                                               atlasbin_moment* moment);

#ifdef __cplusplus
}
#endif

#endif
