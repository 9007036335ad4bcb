// The difference picture, which is transparent where nothing changed.
#pragma once

#include <array>

#include "diff/compare_pages.hpp"

namespace baker {

struct Grade {
  int32_t up_to;  ///< The largest difference that has this colour.
  Pixel colour;
};

/// Each is brighter than the last, so that the order survives any colour blindness.
inline constexpr std::array grades{
    Grade{3, make_pixel(112, 72, 200, 255)},   Grade{15, make_pixel(182, 62, 190, 255)},
    Grade{31, make_pixel(236, 76, 120, 255)},  Grade{63, make_pixel(255, 128, 64, 255)},
    Grade{127, make_pixel(255, 190, 48, 255)}, Grade{255, make_pixel(255, 250, 150, 255)}};
inline constexpr Pixel hidden_colour_mark = make_pixel(22, 88, 100, 255);

/// The changed pixels of two images that lie corner to corner.
class DifferenceMarks {
 public:
  /// With `outside` the images are pages, and it marks only what compare_pages() counts for them.
  DifferenceMarks(const Image& before, const Image& after, PixelRule rule, OutsideSprites* outside);

  /// Clears the marks outside `part`.
  void keep_only(const Rect& part);

  /// Around all the marks.
  Rect bounds() const;

  /// What to zoom in on: of the pixels that are furthest off, the nearest to the middle of
  /// bounds().
  std::array<int32_t, 2> focus() const;

  /// A pixel for each square of `step` in the window, with the colour of its largest difference.
  Image picture(const Rect& window, int32_t step) const;

 private:
  /// 0 for no change, 1 for hidden colour, and otherwise 1 more than the difference.
  Image levels_;
};

}  // namespace baker
