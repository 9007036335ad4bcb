#pragma once

#include "layout/cell.hpp"
#include "layout/reduction.hpp"

namespace baker {

/// The part of a sprite's full frame that is worth storing. All zero if nothing is.
struct StoredPart {
  Rect rect;  ///< With the rim.
  Rim rim;
};

/// One sprite, upright, in its full frame. It reads nothing of the sheet outside its region.
class SpriteImage {
 public:
  /// `sheet` must outlive this.
  SpriteImage(const Image& sheet, const Region& region, Channels channels);

  void reduce_by(const Reduction& reduction);

  Size full_size() const { return full_; }
  StoredPart whole() const {
    return {full_.area() != 0 ? Rect{0, 0, full_.width, full_.height} : Rect{}, {}};
  }
  StoredPart trimmed() const;
  /// Of the full frame. Where a sprite arrived trimmed, the pixels that it lacks are made up.
  Image crop(const Rect& part) const;

 private:
  const Image& source() const { return own_ ? *own_ : sheet_; }

  const Image& sheet_;
  Channels channels_;
  std::optional<Image> own_;   ///< Once the pixels have been turned or reduced.
  Rect in_source_, in_frame_;  ///< The pixels that it has.
  Size full_;
};

}  // namespace baker
