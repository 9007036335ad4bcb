// What a native file holds, less what is hidden. It points into the file's bytes. A cel is the
// picture that one layer has on one frame.
#pragma once

#include <array>
#include <deque>
#include <map>
#include <optional>
#include <vector>

#include "import/aseprite/blend.hpp"
#include "import/aseprite/raster.hpp"
#include "model/geometry.hpp"

namespace baker::aseprite {

/// Each value is the bytes of a pixel.
enum class ColourMode : uint8_t { indexed = 1, grey = 2, rgba = 4 };

using Palette = std::array<Pixel, 256>;

struct Layer {
  bool is_shown = true;  ///< It and its groups are visible, and it is no reference layer.
  bool is_background = false, is_group = false;
  Blend blend;
  /// The groups around it that are composited by themselves, from the outermost.
  std::vector<uint16_t> groups;
  int32_t order = 0;  ///< From the bottom, among the layers that have the same `groups`.
  std::optional<uint32_t> tileset;
};

struct Tileset {
  Size tile;
  uint32_t count = 0;
  uint32_t empty_tile = 0;   ///< The value in a tilemap that draws nothing.
  Raster* pixels = nullptr;  ///< One tile below the other. Null if they lie in another file.
};

/// Which bits of a tilemap's values mean what.
struct TileMasks {
  uint32_t id = 0, flip_x = 0, flip_y = 0, transpose = 0;
};

/// What linked cels share.
struct CelImage {
  Size size;  ///< In tiles, if there is a tileset.
  Raster* raster = nullptr;
  const Tileset* tileset = nullptr;
  TileMasks masks;
};

struct Cel {
  uint16_t layer = 0;
  int16_t x = 0, y = 0, z = 0;
  uint8_t opacity = 255;
  const CelImage* image = nullptr;  ///< Null if it has no size.
};

struct DrawnFrame {
  std::vector<Cel> cels;             ///< By rising layer.
  const Palette* palette = nullptr;  ///< Only for indexed colour.
};

/// Its parts point to each other, so it is never copied.
struct Drawing {
  Drawing() = default;
  Drawing(const Drawing&) = delete;
  Drawing& operator=(const Drawing&) = delete;

  Size canvas;
  ColourMode colours = ColourMode::rgba;
  uint8_t transparent_index = 0;
  bool shows_background = false;
  std::vector<Layer> layers;
  std::vector<DrawnFrame> frames;

  std::map<uint32_t, Tileset> tilesets;
  std::deque<Palette> palettes;
  std::deque<CelImage> images;
  std::deque<Raster> rasters;
};

}  // namespace baker::aseprite
