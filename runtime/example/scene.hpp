#pragma once

#include "art.hpp"

/// In drawn units.
inline constexpr int scene_width = 208;
inline constexpr int scene_height = 104;

void draw_scene(SDL_Renderer* renderer, const Art& art, uint64_t milliseconds);
