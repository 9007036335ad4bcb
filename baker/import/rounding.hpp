#pragma once

#include "model/diagnostics.hpp"
#include "model/geometry.hpp"

namespace baker {

/// Turns one file's rects and sizes into whole pixels, and warns of the first that had a fraction.
/// Throws an Error for one that is negative or larger than any image.
class Rounding {
 public:
  Rounding(const std::filesystem::path& file, Diagnostics& diagnostics)
      : file_(file), diagnostics_(diagnostics) {}

  /// Unlike the others, this allows a negative value.
  int32_t pixels(double value, uint32_t line);
  Size size(double width, double height, uint32_t line);
  Rect rect(double x, double y, double width, double height, uint32_t line);

 private:
  const std::filesystem::path& file_;
  Diagnostics& diagnostics_;
  bool has_warned_ = false;
};

}  // namespace baker
