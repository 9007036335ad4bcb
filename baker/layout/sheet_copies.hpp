// A colour key erases its colour from the rects of the sprites that have it. Where that would erase
// what an overlapping sprite shows, the key gets a copy of the sheet to itself.
#pragma once

#include "image/image.hpp"
#include "model/assets.hpp"
#include "system/context.hpp"

namespace baker {

/// Sprites that can share one copy of a sheet without any key erasing what another shows.
struct SheetCopy {
  std::string name;
  std::vector<uint32_t> sprites;
};

/// Where these sprites lie on a sheet of that size.
std::vector<Rect> rects_of(const Assets& assets, std::span<const uint32_t> sprites, Size sheet);

/// Divides `sprites`, which lie inside the sheet, among as few copies as their keys allow: one,
/// unless keys conflict. Reports keys that match nothing. Throws a LocatedError past the limit on
/// copies.
std::vector<SheetCopy> plan_copies(const Assets& assets, const Sheet& sheet,
                                   std::span<const uint32_t> sprites, const Image& image,
                                   const Context& context);

void apply_keys(Image& image, const Assets& assets, const SheetCopy& copy);

}  // namespace baker
