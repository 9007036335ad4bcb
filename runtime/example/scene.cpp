#include "scene.hpp"

#include "assets.h"

namespace level = assets::sprites::level;
namespace scenery = assets::sprites::scenery;

void draw_scene(SDL_Renderer* renderer, const Art& art, uint32_t tick) {
  constexpr float ground = 80;
  constexpr int tile = 16;
  SDL_SetRenderDrawColor(renderer, 150, 206, 245, 255);
  SDL_RenderClear(renderer);

  // The scenery has four page pixels to a unit, and origins at its feet.
  art.draw(scenery::cloud, 112, 4);
  art.draw(scenery::cloud, 168, 14);
  art.draw(scenery::tree, 24, ground);
  art.draw(scenery::bush, 150, ground);
  art.draw(scenery::sign_post, 194, ground);

  for (int x = 0; x < scene_width; x += tile) {
    art.draw(level::grass, static_cast<float>(x), ground);
    art.draw(level::earth, static_cast<float>(x), ground + tile);
  }
  for (uint32_t i = 0; i < 3; ++i) {
    const auto x = static_cast<float>(88 + i * tile);
    art.draw(level::brick, x, 40);
    art.draw(level::coin, x, 24, tick + i);
  }
  art.draw(level::slime, 164, ground - tile, tick / 3);
  art.draw(level::fox, static_cast<float>((56 + 2 * tick) % scene_width), ground - tile, tick);
  art.draw_title(6, 5);
}
