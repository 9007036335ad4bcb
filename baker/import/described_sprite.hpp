#pragma once

#include "model/sprite.hpp"

namespace baker {

/// A sprite as its description has it, before any other file is found or any rule applied.
struct DescribedSprite : SpriteGeometry {
  std::string name;
  int32_t index = 0;
  uint32_t sheet = 0;  ///< A position in Document::sheets.
  uint32_t line = 0;
  std::optional<Pixel> key;
  bool obeys_key_order = false;  ///< See Sprite.
  bool states_origin = false;    ///< Otherwise a rule may give it a pivot.
  bool never_numbered = false;   ///< It is no frame of the animation that its namesakes form.
  /// Its region includes a border of marks, which read_nine_patch() has yet to take off.
  bool has_nine_patch_border = false;
  /// How far the full frame was widened to hold pixels that lie outside the one that was written.
  /// The origin, boxes and insets have moved with it. Rules measure from the frame as written.
  Insets overhang;
};

}  // namespace baker
