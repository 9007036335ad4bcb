#include "import/rounding.hpp"

#include <cmath>
#include <utility>

#include "import/fields.hpp"

namespace baker {

int32_t Rounding::pixels(double value, uint32_t line) {
  if (!(std::abs(value) <= 1 << 24)) {
    throw Error("{} pixels overflows; write a smaller number", value);
  }
  const double rounded = std::round(value);
  if (rounded != value && !std::exchange(has_warned_, true)) {
    diagnostics_.warning(
        {file_, line},
        "{} and any later fractions are rounded to the nearest pixel; write whole numbers", value);
  }
  return static_cast<int32_t>(rounded);
}

Size Rounding::size(double width, double height, uint32_t line) {
  return checked_size({pixels(width, line), pixels(height, line)}, "the entry");
}

Rect Rounding::rect(double x, double y, double width, double height, uint32_t line) {
  return checked_rect({pixels(x, line), pixels(y, line), pixels(width, line), pixels(height, line)},
                      1, "the rect");
}

}  // namespace baker
