// Writes Aseprite files from the format's specification, sharing nothing with the importer.
#pragma once

#include <array>
#include <optional>

#include "support/picture.hpp"

namespace support::ase {

struct Layer {
  int flags = 1;  ///< 1 visible, 8 background, 64 reference.
  int type = 0;   ///< 0 image, 1 group, 2 tilemap with tileset 0.
  int depth = 0;
  int blend = 0;
  int opacity = 255;
};

struct Cel {
  int layer = 0;
  int x = 0, y = 0;
  int opacity = 255;
  int z = 0;
};

struct Tag {
  std::string name = {};
  int from = 0, to = 0;
  int direction = 0;  ///< Forward, reverse, ping-pong, and ping-pong in reverse.
  int repeat = 0;
};

struct Key {
  int frame = 0;
  std::array<int, 4> bounds = {};
  std::optional<std::array<int, 4>> centre = {};  ///< All keys of a slice have one, or none.
  std::optional<std::array<int, 2>> pivot = {};
};

inline constexpr uint32_t flip_x = 1U << 31, flip_y = 1U << 30, transposed = 1U << 29;

/// Each call adds a chunk to the latest frame. A picture's values are as wide as the colour depth.
class File {
 public:
  /// `flags`: 1 layers have opacity, 2 groups are composited by themselves.
  File(int width, int height, int depth = 32, int flags = 1, int transparent_index = 0);

  /// A file starts with one frame, of 0 ms. Its header says 100.
  File& frame(int milliseconds = 0);
  File& layer(const Layer& layer = {});
  File& cel(const Cel& cel, const Picture& picture, bool compressed = true);
  File& link(const Cel& cel, int frame);
  File& tilemap(const Cel& cel, const Picture& tiles);
  /// `flags`: 1 external, 2 embedded, 4 tile 0 is empty.
  File& tileset(const std::vector<Picture>& tiles, int flags = 6);
  File& palette(const std::vector<uint32_t>& colours, int first = 0);
  File& old_palette(int type, const std::vector<uint32_t>& colours);
  File& tags(const std::vector<Tag>& tags);
  File& slice(const std::string& name, const std::vector<Key>& keys);
  File& chunk(int type, const std::string& data);

  std::string bytes() const;

 private:
  struct Frame {
    int milliseconds = 0, chunk_count = 0;
    std::string chunks = {};
  };

  std::string header_;
  int pixel_bytes_;
  std::vector<Frame> frames_{Frame{}};
};

}  // namespace support::ase
