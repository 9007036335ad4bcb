#pragma once

#include "renderer.hpp"

/// In drawn units.
inline constexpr int scene_width = 208;
inline constexpr int scene_height = 104;
/// Screen pixels to a drawn unit.
inline constexpr int zoom = 4;

/// Draws the whole frame, as it is `milliseconds` after the start.
void draw_scene(gles::Batch& batch, const gles::Textures& textures, uint64_t milliseconds);
