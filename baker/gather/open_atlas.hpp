#pragma once

#include "import/document.hpp"

namespace baker {

/// An atlas whose sprites are still coming in, from descriptions and loose images. They already
/// refer to the sheets and files of the Assets.
struct OpenAtlas {
  std::vector<Sprite> sprites;
  std::vector<DescribedAnimation> animations;
};

inline Sprite resolved(DescribedSprite&& described, uint32_t sheet, uint32_t file) {
  Sprite sprite;
  sprite.name = std::move(described.name);
  sprite.index = described.index;
  sprite.sheet = sheet;
  sprite.key = described.key;
  sprite.obeys_key_order = described.obeys_key_order;
  sprite.place = {file, described.line};
  static_cast<SpriteGeometry&>(sprite) = std::move(described);
  return sprite;
}

using OpenAtlases = std::map<std::string, OpenAtlas>;

}  // namespace baker
