#include "c/remainder.hpp"

#include <algorithm>

namespace atlasbin::c {
namespace {

/// A code has two digits, for the width and the height. Each counts steps below half a unit, and
/// its higher values are the negative counts, so a code of 0 is no remainder.
struct RemainderCoding {
  int32_t base, steps_in_unit;

  uint32_t digit(float remainder) const {
    const float steps = remainder * static_cast<float>(steps_in_unit);
    const auto nearest = static_cast<int32_t>(steps < 0 ? steps - 0.5F : steps + 0.5F);
    const int32_t most = steps_in_unit / 2 - 1;
    return static_cast<uint32_t>((std::clamp(nearest, most + 1 - base, most) + base) % base);
  }

  float remainder(uint32_t digit) const {
    const auto steps = static_cast<int32_t>(digit);
    return static_cast<float>(steps >= steps_in_unit / 2 ? steps - base : steps) /
           static_cast<float>(steps_in_unit);
  }
};

/// Every number up to 10 divides 2520, and every one up to 4 divides 12.
RemainderCoding coding_of(const atlasbin_sprite& sprite) {
  return sprite.has_key == 0 ? RemainderCoding{4096, 2520} : RemainderCoding{15, 12};
}

}  // namespace

void stow_remainder(atlasbin_sprite& sprite, DrawnSize remainder) {
  const RemainderCoding coding = coding_of(sprite);
  const uint32_t code = coding.digit(remainder.width) +
                        coding.digit(remainder.height) * static_cast<uint32_t>(coding.base);
  if (sprite.has_key != 0) {
    sprite.has_key = static_cast<uint8_t>(code + 1);
  } else {
    for (int i = 0; i < 3; ++i) sprite.key[i] = static_cast<uint8_t>(code >> 8 * i);
  }
}

DrawnSize stowed_remainder(const atlasbin_sprite& sprite) {
  const RemainderCoding coding = coding_of(sprite);
  const auto base = static_cast<uint32_t>(coding.base);
  const uint32_t code = remainder_code(sprite);
  return {coding.remainder(code % base), coding.remainder(code / base)};
}

}  // namespace atlasbin::c
