// What a game does without atlasbin: parse the text at start-up, and decode images with stb_image.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

namespace bench {

namespace fs = std::filesystem;

struct Sources {
  explicit Sources(const fs::path& folder);
  std::vector<fs::path> texts, images;
};

struct TextSprite {
  int x = 0, y = 0, width = 0, height = 0;
  float origin_x = 0, origin_y = 0;
};
using SpriteMap = std::unordered_map<std::string, TextSprite>;

/// Reads .atlas files with getline and sscanf, and XML with PropertyTree.
SpriteMap parse_texts(const std::vector<fs::path>& texts);

struct Rgba {
  struct Free {
    void operator()(void* memory) const { std::free(memory); }
  };
  std::unique_ptr<void, Free> data;
  size_t size = 0;

  static Rgba allocate(size_t size) { return {{std::malloc(size), Free()}, size}; }
  std::byte* bytes() const { return static_cast<std::byte*>(data.get()); }
};

Rgba decode_with_stb(const std::string& image);
std::string read_whole(const fs::path& path);

}  // namespace bench
