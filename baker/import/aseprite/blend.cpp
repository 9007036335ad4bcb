#include "import/aseprite/blend.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace baker::aseprite {
namespace {

/// The opaque colour that `combine` makes of each channel of two others.
template <class Combine>
Pixel by_channel(Pixel back, Pixel front, Combine combine) {
  const auto at = [&](auto channel) {
    return static_cast<uint32_t>(combine(int{channel(back)}, int{channel(front)}));
  };
  return make_pixel(at(red), at(green), at(blue), 255);
}

Pixel with_alpha(Pixel colour, int value) {
  return without_alpha(colour) | static_cast<Pixel>(value) << 24;
}

// The modes that treat each channel alone.

int screen(int back, int front) { return back + front - scaled(back, front); }
int darken(int back, int front) { return std::min(back, front); }
int lighten(int back, int front) { return std::max(back, front); }
int difference(int back, int front) { return std::abs(back - front); }
int exclusion(int back, int front) { return back + front - 2 * scaled(back, front); }
int addition(int back, int front) { return std::min(back + front, 255); }
int subtract(int back, int front) { return std::max(back - front, 0); }

int divide(int back, int front) {
  if (back == 0) return 0;
  return back < front ? (back * 255 + front / 2) / front : 255;
}

int dodge(int back, int front) { return divide(back, 255 - front); }
int burn(int back, int front) { return 255 - divide(255 - back, front); }

int hard_light(int back, int front) {
  return front < 128 ? scaled(back, 2 * front) : screen(back, 2 * front - 255);
}

int overlay(int back, int front) { return hard_light(front, back); }

int soft_light(int back, int front) {
  const double base = back / 255.0;
  const double push = 2 * (front / 255.0) - 1;
  const double lit = base <= 0.25 ? ((16 * base - 12) * base + 4) * base : std::sqrt(base);
  const double change = push <= 0 ? push * base * (1 - base) : push * (lit - base);
  return static_cast<int>(std::floor((base + change) * 255 + 0.5));
}

template <int (*combine)(int, int)>
Pixel separable(Pixel back, Pixel front) {
  return by_channel(back, front, [](int a, int b) { return combine(a, b); });
}

// The modes that treat a colour as a whole. Results are cut off and not rounded, so even the order
// of these operations shows in the pixels.

class Shade {
 public:
  explicit Shade(Pixel pixel)
      : channels_{red(pixel) / 255.0, green(pixel) / 255.0, blue(pixel) / 255.0} {}

  Shade& take_saturation(const Shade& other) {
    const double low = lowest();
    const double range = saturation();
    for (double& value : channels_) {
      value = range > 0 ? (value - low) * other.saturation() / range : 0;
    }
    return *this;
  }

  Shade& take_luminosity(const Shade& other) {
    const double step = other.luminosity() - luminosity();
    for (double& value : channels_) value += step;
    // What now lies outside 0 to 1 is drawn toward the grey of the same luminosity.
    const double grey = luminosity();
    const double low = lowest();
    const double high = highest();
    for (double& value : channels_) {
      if (low < 0 && grey > low) value = grey + (value - grey) * grey / (grey - low);
      if (high > 1 && high > grey) value = grey + (value - grey) * (1 - grey) / (high - grey);
    }
    return *this;
  }

  Pixel pixel() const {
    const auto at = [&](size_t i) {
      return static_cast<uint32_t>(std::clamp(255 * channels_[i], 0.0, 255.0));
    };
    return make_pixel(at(0), at(1), at(2), 255);
  }

 private:
  double lowest() const { return std::ranges::min(channels_); }
  double highest() const { return std::ranges::max(channels_); }
  double saturation() const { return highest() - lowest(); }
  double luminosity() const {
    return 0.3 * channels_[0] + 0.59 * channels_[1] + 0.11 * channels_[2];
  }

  std::array<double, 3> channels_;
};

Pixel hue(Pixel back, Pixel front) {
  const Shade base(back);
  return Shade(front).take_saturation(base).take_luminosity(base).pixel();
}

Pixel saturation(Pixel back, Pixel front) {
  return Shade(back).take_saturation(Shade(front)).take_luminosity(Shade(back)).pixel();
}

Pixel colour(Pixel back, Pixel front) { return Shade(front).take_luminosity(Shade(back)).pixel(); }
Pixel luminosity(Pixel back, Pixel front) { return colour(front, back); }

/// The colour that each mode after Normal gives to two opaque pixels.
constexpr std::array<Pixel (*)(Pixel, Pixel), blend_mode_count - 1> mixers{
    separable<scaled>,
    separable<screen>,
    separable<overlay>,
    separable<darken>,
    separable<lighten>,
    separable<dodge>,
    separable<burn>,
    separable<hard_light>,
    separable<soft_light>,
    separable<difference>,
    separable<exclusion>,
    hue,
    saturation,
    colour,
    luminosity,
    separable<addition>,
    separable<subtract>,
    separable<divide>,
};

/// The mode Normal, with `cover` in place of the alpha of `front`.
Pixel over(Pixel back, Pixel front, int cover) {
  if (cover == 255 || !is_visible(back)) return with_alpha(front, cover);
  const int total = cover + alpha(back) - scaled(alpha(back), cover);
  const auto mix = [&](int from, int to) { return from + (to - from) * cover / total; };
  return with_alpha(by_channel(back, front, mix), total);
}

/// Moves `share` 255ths of the way from one colour to the other. Both have the same alpha.
Pixel toward(Pixel start, Pixel goal, int share) {
  if (share == 255) return goal;
  const auto mix = [&](int from, int to) { return from + scaled(to - from, share); };
  return with_alpha(by_channel(start, goal, mix), alpha(start));
}

}  // namespace

void blend_row(std::span<Pixel> below, std::span<const Pixel> above, Blend blend) {
  for (size_t x = 0; x < above.size(); ++x) {
    const Pixel front = above[x];
    if (front == 0) continue;
    const Pixel back = below[x];
    const int cover = scaled(alpha(front), blend.opacity);
    below[x] = over(back, front, cover);
    if (blend.mode == 0 || !is_visible(back)) continue;
    // A mode counts only as far as there is something below to mix with.
    const Pixel mixed = over(back, mixers[blend.mode - 1U](back, front), cover);
    below[x] = toward(toward(below[x], mixed, alpha(back)), mixed, scaled(alpha(back), cover));
  }
}

}  // namespace baker::aseprite
