#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/geometry.hpp"
#include "model/pixel.hpp"

namespace baker {

/// A Location that is small enough for every sprite to have one.
struct Place {
  uint32_t file = 0;  ///< A position in Assets::files.
  uint32_t line = 0;
};

/// How a packer turned a sprite to store it.
enum class Rotation : uint8_t { none, clockwise, half, counter_clockwise };

/// Whether width and height trade places.
constexpr bool is_sideways(Rotation rotation) {
  return rotation == Rotation::clockwise || rotation == Rotation::counter_clockwise;
}

/// Where a sprite's pixels lie in their sheet, and in the sprite's full frame: the rect that the
/// artist drew in, before any transparent border was trimmed.
struct Region {
  /// On the sheet, so turned if the pixels are. Unset for the whole sheet, whatever its size.
  std::optional<Rect> rect;
  Rotation rotation = Rotation::none;
  /// The full frame of a sprite that arrives trimmed. Its upright pixels lie at `left` and `top`.
  std::optional<Size> full;
  int32_t left = 0, top = 0;

  Rect rect_in(Size of_sheet) const {
    return rect.value_or(Rect{0, 0, of_sheet.width, of_sheet.height});
  }

  Size upright_size_in(Size of_sheet) const {
    const Size stored = rect_in(of_sheet).size();
    return is_sideways(rotation) ? Size{stored.height, stored.width} : stored;
  }

  Size full_size_in(Size of_sheet) const { return full.value_or(upright_size_in(of_sheet)); }
};

/// From each side of the full frame to a nine-slice's centre, which may be empty but not negative.
struct Insets {
  int32_t left = 0, top = 0, right = 0, bottom = 0;
  auto operator<=>(const Insets&) const = default;
};

/// A named rect, such as a hit box, from the full frame's corner. It may reach outside the sprite.
struct Box {
  std::string name;
  Rect rect;
};

/// Lengths are in the sheet's pixels from the full frame's top left corner, except for `size`. That
/// is in drawn units: the game's own, in which a sprite is as large at @2x as at @1x.
struct SpriteGeometry {
  Region region;
  std::optional<Size> size;  ///< Unset for the full frame's size over `density`.
  double density = 1;        ///< The sheet's pixels to a drawn unit.
  float origin_x = 0, origin_y = 0;
  int32_t scale = 1;  ///< A ProjectZ atlas's, by which the rect and origin are already multiplied.
  std::optional<Insets> slice;
  std::vector<Box> boxes;  ///< Ordered by name, with no repeats.

  /// The sheet's pixels to a drawn unit, across and down.
  std::pair<double, double> densities() const {
    if (!size || size->area() == 0) return {density, density};
    const Size full = region.full_size_in({});  // A sprite with a `size` always has a rect.
    return {1.0 * full.width / size->width, 1.0 * full.height / size->height};
  }
};

/// A sprite among the Assets, with its files found and its rules applied.
struct Sprite : SpriteGeometry {
  std::string name;
  int32_t index = 0;
  uint32_t atlas = 0;
  uint32_t sheet = 0;
  std::optional<Pixel> key;
  bool obeys_key_order = false;  ///< Only Saddy XML leaves the order of a key's channels in doubt.
  bool may_be_numbered = false;  ///< It may join a numbered animation.
  uint32_t untimed_milliseconds = 0;  ///< Its time as a frame that states none, from `fps`.
  std::optional<uint32_t> group;      ///< A position in Assets::groups.
  Place place;
};

/// What tells the sprites of an atlas apart, and orders them.
inline constexpr auto name_and_index = [](const auto& sprite) {
  return std::pair(std::string_view(sprite.name), sprite.index);
};

}  // namespace baker
