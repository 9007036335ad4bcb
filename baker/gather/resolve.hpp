#pragma once

#include "gather/gather.hpp"

namespace baker {

/// One sprite of one atlas. Points into the Catalog.
struct Use {
  uint32_t id = 0;
  const NamedAtlas* atlas = nullptr;
  const SourceSprite* sprite = nullptr;
  std::optional<Pixel> key;  ///< With --key-order applied.

  Location location() const { return {atlas->file, sprite->line}; }
};

std::vector<Rect> rects_of(const std::vector<Use>& uses);

/// An image file, and every sprite that any atlas takes from it.
struct Sheet {
  std::string name;
  fs::path file;
  Location named_at;
  std::string first_atlas;
  std::vector<Use> uses;  ///< By rising id.
  /// An .atlas with no entries names it, so the game draws it by coordinates alone.
  bool wanted_bare = false;

  std::vector<Rect> rects() const { return rects_of(uses); }
};

/// Finds the image of every sprite, and gives each image its page name.
std::vector<Sheet> resolve(const Catalog& catalog, const BakeOptions& options, FileFinder& finder,
                           Diagnostics& diagnostics);

}  // namespace baker
