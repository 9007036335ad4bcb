#include "scene.hpp"

#include "assets.h"

namespace {

namespace animations = assets::animations;
namespace level = assets::sprites::level;
namespace scenery = assets::sprites::scenery;

constexpr float ground = 80;
constexpr int tile = 16;

/// Walks to the right and back. The fox's origin is its top left corner, which turns with it.
void draw_fox(const Art& art, uint64_t milliseconds) {
  constexpr uint64_t way = 80;
  const uint64_t walked = milliseconds / 50 % (2 * way);
  const bool faces_left = walked >= way;
  const auto x = static_cast<float>(44 + (faces_left ? 2 * way - walked + tile : walked));
  art.play(animations::level::fox, milliseconds, x, ground - tile, {.horizontal = faces_left});
}

/// Crosses the sky, and comes in again from the left. Its origin is the pivot set in Aseprite.
void draw_bird(const Art& art, uint64_t milliseconds) {
  constexpr int margin = 16;
  const uint64_t flown = (76 + milliseconds / 30) % (scene_width + 2 * margin);
  art.play(animations::bird::fly, milliseconds, static_cast<float>(flown) - margin, 29);
}

}  // namespace

void draw_scene(SDL_Renderer* renderer, const Art& art, uint64_t milliseconds) {
  SDL_SetRenderDrawColor(renderer, 150, 206, 245, 255);
  SDL_RenderClear(renderer);

  // The scenery has four page pixels to a unit, and origins at its feet.
  art.draw(scenery::cloud, 112, 4);
  art.draw(scenery::cloud, 168, 14);
  draw_bird(art, milliseconds);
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
    art.play(animations::level::coin, milliseconds + 100 * i, x, 24);
  }
  // The slime's own file says when it rests and when it hops.
  art.play(animations::slime::rest, milliseconds, 172, ground);
  draw_fox(art, milliseconds);
  draw_fox(art, milliseconds + 4000);

  art.fill(assets::sprites::ui::panel, {3, 3, 102, 16});
  art.write(assets::faces::sans_7, "Baked with atlasbin", 8, 7);
  art.play(animations::ui::heart, milliseconds / 4, 90, 7);

  art.fill(assets::sprites::ui::panel, {24, 85, 160, 17});
  art.write(assets::faces::sans_4,
            "“Three coins above the bricks,” said the fox, “and a slime behind the bush. "
            "Voilà — and not a font library in sight.”",
            29, 88.5, {.width = 150, .align = atlasbin::Align::centre});
}
