#pragma once

#include <SDL.h>

#include <atlasbin/loader.hpp>
#include <filesystem>
#include <memory>
#include <vector>

/// Screen pixels for each drawn unit.
inline constexpr int zoom = 4;

/// A baked file with its pages as textures. Anything that fails throws std::runtime_error.
class Art {
 public:
  /// Works on its own copy of the bytes, as Windows would not let a bake replace a mapped file.
  Art(SDL_Renderer* renderer, const std::filesystem::path& path);

  /// Each puts the origin at (x, y). `turn` mirrors about it.
  void draw(atlasbin::SpriteId id, float x, float y) const;
  void play(atlasbin::AnimationId id, uint64_t milliseconds, float x, float y,
            atlasbin::Flip turn = {}) const;
  /// Stretches a nine-slice sprite, and leaves its corners as they are.
  void fill(atlasbin::SpriteId id, atlasbin::Quad target) const;
  /// (x, y) is the top left of the first line.
  void write(atlasbin::FaceId id, std::string_view text, float x, float y,
             const atlasbin::TextStyle& style = {}) const;

 private:
  using Texture = std::unique_ptr<SDL_Texture, decltype(&SDL_DestroyTexture)>;

  void draw(const atlasbin::Patch& patch) const;
  void upload(const atlasbin::Band& band);

  SDL_Renderer* renderer_;
  std::vector<char> bytes_;
  atlasbin::File file_;
  std::vector<Texture> pages_;
};
