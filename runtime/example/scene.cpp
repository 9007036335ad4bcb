#include "scene.hpp"

#include <cmath>

#include "assets.h"

namespace {

namespace animations = assets::animations;
namespace level = assets::sprites::level;
namespace scenery = assets::sprites::scenery;

constexpr float ground = 80;
constexpr int tile = 16;
constexpr gles::Tint ink{38, 28, 48};

/// Turns ids into patches. Art that a reload has taken away is just not drawn.
struct Painter {
  const atlasbin::File& file;
  gles::Batch& batch;

  /// Puts the sprite's origin at (x, y).
  void draw(atlasbin::SpriteId id, float x, float y) const {
    if (const auto sprite = file.get(id)) batch.draw(*file.patch(*sprite, x, y));
  }

  /// The same for an animation's current frame. `turn` mirrors it about the origin.
  void play(atlasbin::AnimationId id, uint64_t milliseconds, float x, float y,
            atlasbin::Flip turn = {}) const {
    if (const auto animation = file.get(id)) {
      batch.draw(*file.patch(file.frame_at(*animation, milliseconds)->frame, x, y, turn));
    }
  }

  /// Stretches a nine-slice sprite, and leaves its corners as they are.
  void fill(atlasbin::SpriteId id, atlasbin::Quad target) const {
    if (const auto sprite = file.get(id)) {
      for (const atlasbin::Patch& part : *file.nine_slice(*sprite, target)) batch.draw(part);
    }
  }

  /// (x, y) is the top left of the first line.
  void write(atlasbin::FaceId id, std::string_view text, float x, float y,
             const atlasbin::TextStyle& style = {}) const {
    for (atlasbin::Patch glyph : file.text(*file.get(id), text, x, y, style)) {
      // Glyphs are sharpest on whole pixels.
      glyph.quad.x = std::round(glyph.quad.x * zoom) / zoom;
      glyph.quad.y = std::round(glyph.quad.y * zoom) / zoom;
      batch.draw(glyph, ink);
    }
  }
};

/// Walks to the right and back. The fox's origin is its top left corner, so mirroring moves the fox
/// a tile to the left, which `x` makes up for.
void draw_fox(const Painter& painter, uint64_t milliseconds) {
  constexpr uint64_t way = 80;
  const uint64_t walked = milliseconds / 50 % (2 * way);
  const bool faces_left = walked >= way;
  const auto x = static_cast<float>(44 + (faces_left ? 2 * way - walked + tile : walked));
  painter.play(animations::level::fox, milliseconds, x, ground - tile, {.horizontal = faces_left});
}

/// Crosses the sky, and comes in again from the left. Its origin is the pivot set in Aseprite.
void draw_bird(const Painter& painter, uint64_t milliseconds) {
  constexpr int margin = 16;
  const uint64_t flown = (76 + milliseconds / 30) % (scene_width + 2 * margin);
  painter.play(animations::bird::fly, milliseconds, static_cast<float>(flown) - margin, 29);
}

}  // namespace

void draw_scene(gles::Batch& batch, const gles::Textures& textures, uint64_t milliseconds) {
  glClearColor(150 / 255.0F, 206 / 255.0F, 245 / 255.0F, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  batch.begin(textures, {0, 0, scene_width, scene_height}, gles::Filter::nearest);
  const Painter painter{textures.file(), batch};

  // The scenery has four page pixels to a unit, and origins at its feet.
  painter.draw(scenery::cloud, 112, 4);
  painter.draw(scenery::cloud, 168, 14);
  draw_bird(painter, milliseconds);
  painter.draw(scenery::tree, 24, ground);
  painter.draw(scenery::bush, 150, ground);
  painter.draw(scenery::sign_post, 194, ground);

  for (int x = 0; x < scene_width; x += tile) {
    painter.draw(level::grass, static_cast<float>(x), ground);
    painter.draw(level::earth, static_cast<float>(x), ground + tile);
  }
  for (uint32_t i = 0; i < 3; ++i) {
    const auto x = static_cast<float>(88 + i * tile);
    painter.draw(level::brick, x, 40);
    painter.play(animations::level::coin, milliseconds + 100 * i, x, 24);
  }
  // The slime's own file says when it rests and when it hops.
  painter.play(animations::slime::rest, milliseconds, 172, ground);
  draw_fox(painter, milliseconds);
  draw_fox(painter, milliseconds + 4000);

  painter.fill(assets::sprites::ui::panel, {3, 3, 102, 16});
  painter.write(assets::faces::sans_7, "Baked with atlasbin", 8, 7);
  painter.play(animations::ui::heart, milliseconds / 4, 90, 7);

  painter.fill(assets::sprites::ui::panel, {24, 85, 160, 17});
  painter.write(assets::faces::sans_4,
                "“Three coins above the bricks,” said the fox, “and a slime behind the bush. "
                "Voilà — and not a font library in sight.”",
                29, 88.5, {.width = 150, .align = atlasbin::Align::centre});
  batch.end();
}
