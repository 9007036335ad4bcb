#pragma once

#include "art.hpp"

/// In drawn units.
inline constexpr int scene_width = 208;
inline constexpr int scene_height = 104;

/// `tick` counts animation frames.
void draw_scene(SDL_Renderer* renderer, const Art& art, uint32_t tick);
