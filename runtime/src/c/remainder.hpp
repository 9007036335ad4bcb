// Callers allocate an atlasbin_sprite, so it cannot grow. Yet atlasbin_sprite_quad() takes no file,
// and needs the remainder: what rounding took from `size`. So a code for it travels in bits that
// mean nothing to the caller. A sprite without a key has it in the three bytes of `key`. One with a
// key has a coarser code in `has_key`, which is that code plus 1, and so is still not 0.
#pragma once

#include "atlasbin/atlasbin.h"
#include "atlasbin/geometry.hpp"

namespace atlasbin::c {

/// `has_key` must be 0 or 1, and each remainder from -1 to 1.
void stow_remainder(atlasbin_sprite& sprite, DrawnSize remainder);

/// 0 for a size that is whole.
inline uint32_t remainder_code(const atlasbin_sprite& sprite) {
  if (sprite.has_key != 0) return sprite.has_key - 1U;
  return uint32_t{sprite.key[0]} | uint32_t{sprite.key[1]} << 8 | uint32_t{sprite.key[2]} << 16;
}

DrawnSize stowed_remainder(const atlasbin_sprite& sprite);

}  // namespace atlasbin::c
