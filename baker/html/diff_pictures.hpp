// The pictures of a diff. A large one is cropped to its change, and then reduced.
#pragma once

#include <array>
#include <memory>

#include "diff/diff.hpp"
#include "diff/sprite_pixels.hpp"

namespace baker {

/// The part `window` of an image, with a pixel for each square of `step`.
struct Picture {
  std::string element;
  Rect window;
  int32_t step = 1;
};

/// Each is null where there is nothing to show. Sprites that lie alike share their pictures.
struct Pictures {
  std::shared_ptr<const Picture> before, after, difference;
  std::array<int32_t, 2> focus = {};  ///< Where there is a difference, the pixel to zoom in on.
};

/// A sprite, a companion, a glyph or a page to draw.
struct Motif {
  Subject subject = Subject::sprite;
  Match ids;
  Identity identity = {};  ///< Of a companion or a glyph.
};

/// Before and after.
using PixelsPair = std::pair<SpritePixels, SpritePixels>;

/// For any motif but a page.
PixelsPair motif_pixels(const Sides& sides, const Motif& motif);

/// What a change needs drawn. For an animation, that is each of its old and new sprites, once.
std::vector<Motif> motifs_of(const Sides& sides, const Change& change);

/// The pixels of its larger side.
uint64_t area_of(const Sides& sides, const Motif& motif);

/// No picture gets many more pixels than `most_area`.
std::vector<Pictures> draw(const Sides& sides, std::span<const Motif> motifs, uint64_t most_area);

}  // namespace baker
