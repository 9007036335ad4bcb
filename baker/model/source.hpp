// What the text files say, before any other file is opened.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/geometry.hpp"
#include "model/pixel.hpp"

namespace baker {

struct SourceSprite {
  std::string name;
  int32_t index = 0;
  uint32_t image = 0;  ///< A position in SourceAtlas::images.
  Rect rect;           ///< In page pixels, so already scaled.
  Size size;
  float origin_x = 0, origin_y = 0;
  std::optional<Pixel> key;
  uint32_t line = 0;
};

struct SourceImage {
  std::string path;  ///< As written.
  bool needs_extension = false;
  uint32_t line = 0;
};

struct SourceAtlas {
  int32_t scale = 1;
  std::vector<SourceImage> images;
  std::vector<SourceSprite> sprites;  ///< Ordered by name and index, with no repeats.
};

/// A <config> or a <font>.
struct SourceLink {
  std::string name;
  std::string path;  ///< As written.
  uint32_t line = 0;
};

struct SourceConfig {
  std::vector<SourceLink> atlases;
  std::vector<SourceLink> fonts;
};

}  // namespace baker
