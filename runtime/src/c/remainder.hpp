// An atlasbin_sprite cannot grow, yet atlasbin_sprite_quad() has nothing else to learn the exact
// size from. So what rounding took from `size` travels where it changes no field's meaning: in
// `key` if there is no key, and else in which value other than 0 `has_key` has.
#pragma once

#include "atlasbin/atlasbin.h"
#include "atlasbin/geometry.hpp"

namespace atlasbin::c {

/// `has_key` must be 0 or 1, and each remainder from -1 to 1.
void stow_remainder(atlasbin_sprite& sprite, DrawnSize remainder);

inline uint32_t remainder_code(const atlasbin_sprite& sprite) {
  if (sprite.has_key != 0) return sprite.has_key - 1U;
  return uint32_t{sprite.key[0]} | uint32_t{sprite.key[1]} << 8 | uint32_t{sprite.key[2]} << 16;
}

DrawnSize stowed_remainder(const atlasbin_sprite& sprite);

}  // namespace atlasbin::c
