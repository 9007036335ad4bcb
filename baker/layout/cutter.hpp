#pragma once

#include "image/image.hpp"
#include "model/options.hpp"
#include "model/sprite.hpp"

namespace baker {

/// The sides where a sprite was trimmed. Each keeps one transparent pixel, for a filter to fade to.
struct Rim {
  bool left = false, top = false, right = false, bottom = false;

  bool any() const { return left || top || right || bottom; }

  /// Moves each side of `rect` outward: by `trimmed` where there is a rim, and else by `whole`.
  Rect grow(const Rect& rect, int32_t trimmed, int32_t whole) const {
    const auto by = [&](bool side) { return side ? trimmed : whole; };
    return {rect.x - by(left), rect.y - by(top), rect.width + by(left) + by(right),
            rect.height + by(top) + by(bottom)};
  }
};

/// One sprite, upright, and the part of it that is worth storing.
class Cutter {
 public:
  /// `sheet` must outlive this. Unless it may `trim`, the part is the sprite's full frame.
  Cutter(const Image& sheet, const Region& region, bool trim, AlphaTreatment alpha);

  /// Within the full frame, with the rim. All zero if nothing is left.
  const Rect& part() const { return part_; }
  Rim rim() const { return rim_; }

  /// They depend on nothing in the sheet outside the region.
  Image pixels() const;

 private:
  const Image& source() const { return turned_ ? *turned_ : sheet_; }

  const Image& sheet_;
  AlphaTreatment alpha_;
  std::optional<Image> turned_;
  Rect in_source_, in_frame_;  ///< The region's pixels.
  Rect part_;
  Rim rim_;
};

}  // namespace baker
