#pragma once

#include <string_view>

#include "image/image.hpp"

namespace baker {

/// How stored pixels become upright: they are mirrored first, and then rows become columns.
struct ExifTurn {
  bool mirrors_x = false, mirrors_y = false, transposes = false;

  Size applied_to(Size stored) const {
    return transposes ? Size{stored.height, stored.width} : stored;
  }
  Image applied_to(Image stored) const;
};

/// From EXIF data, which is laid out as a TIFF file. As in viewers, damaged data asks for no turn.
ExifTurn read_exif_turn(std::string_view tiff);

}  // namespace baker
