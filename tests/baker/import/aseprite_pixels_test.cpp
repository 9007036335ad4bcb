#include <algorithm>
#include <cmath>

#include "support/aseprite_writer.hpp"
#include "support/project.hpp"

namespace aseprite_pixels_test {

using namespace support;
using ase::File;

constexpr uint32_t white = rgba(255, 255, 255);
constexpr int hidden = 0, background = 9, reference = 65, group = 1, tilemap = 2, multiply = 1;

Picture frame_of(const File& drawing, int frame = 0) {
  Project::write("a.aseprite", drawing.bytes());
  const atlasbin::File file = Project::bake({"a.aseprite"});
  return picture_of(file, *file.find("a", "a", frame));
}

Picture grid(int width, const std::vector<uint32_t>& values) {
  Picture picture(width, static_cast<int>(values.size()) / width);
  picture.pixels = values;
  return picture;
}

Picture row(const std::vector<uint32_t>& values) {
  return grid(static_cast<int>(values.size()), values);
}

// The W3C's "Compositing and Blending", in real numbers.
using Colour = std::array<double, 3>;

double channel_mode(int mode, double b, double s) {
  const double d = b <= 0.25 ? 16 * b * b * b - 12 * b * b + 4 * b : std::sqrt(b);
  switch (mode) {
    case 1:
      return b * s;
    case 2:
      return 1 - (1 - b) * (1 - s);
    case 3:
      return channel_mode(8, s, b);
    case 4:
      return std::min(b, s);
    case 5:
      return std::max(b, s);
    case 6:
      return b == 0 ? 0 : s == 1 ? 1 : std::min(1.0, b / (1 - s));
    case 7:
      return b == 1 ? 1 : s == 0 ? 0 : 1 - std::min(1.0, (1 - b) / s);
    case 8:
      return s <= 0.5 ? 2 * b * s : 1 - 2 * (1 - b) * (1 - s);
    case 9:
      return s <= 0.5 ? b - (1 - 2 * s) * b * (1 - b) : b + (2 * s - 1) * (d - b);
    case 10:
      return std::abs(b - s);
    case 11:
      return b + s - 2 * b * s;
    case 16:
      return std::min(1.0, b + s);
    case 17:
      return std::max(0.0, b - s);
    case 18:
      return b == 0 ? 0 : s == 0 ? 1 : std::min(1.0, b / s);
    default:
      return s;
  }
}

double lum(Colour c) { return 0.3 * c[0] + 0.59 * c[1] + 0.11 * c[2]; }
double sat(Colour c) { return std::ranges::max(c) - std::ranges::min(c); }

/// The colour with the hue of `c`, and as much of that saturation as the luminosity leaves room
/// for.
Colour from_hsl(Colour c, double saturation, double luminosity) {
  if (sat(c) == 0) return {luminosity, luminosity, luminosity};
  const double grey = lum(c);
  const double gain = std::min({saturation / sat(c), luminosity / (grey - std::ranges::min(c)),
                                (1 - luminosity) / (std::ranges::max(c) - grey)});
  for (double& value : c) value = luminosity + (value - grey) * gain;
  return c;
}

Colour mode_colour(int mode, Colour b, Colour s) {
  if (mode == 12) return from_hsl(s, sat(b), lum(b));
  if (mode == 13) return from_hsl(b, sat(s), lum(b));
  if (mode == 14) return from_hsl(s, sat(s), lum(b));
  if (mode == 15) return from_hsl(b, sat(b), lum(s));
  for (size_t i = 0; i < 3; ++i) s[i] = channel_mode(mode, b[i], s[i]);
  return s;
}

/// The largest difference in any channel between `actual` and the exact result, in 255ths.
double error_of(uint32_t actual, int mode, uint32_t back, uint32_t front) {
  const auto part = [](uint32_t pixel, int which) { return channel(pixel, which) / 255.0; };
  const auto colour = [&](uint32_t p) { return Colour{part(p, 0), part(p, 1), part(p, 2)}; };
  const Colour b = colour(back);
  const Colour s = colour(front);
  const Colour mixed = mode_colour(mode, b, s);
  const double under = part(back, 3);
  const double cover = part(front, 3);
  const double alpha = cover + under - cover * under;
  const double share = 1 - (1 - under) * (1 - under * cover);  // Aseprite's own rule.
  double error = std::abs(alpha - part(actual, 3));
  for (size_t i = 0; i < 3; ++i) {
    const double exact = std::lerp(b[i], std::lerp(s[i], mixed[i], share), cover / alpha);
    error = std::max(error, std::abs(exact - colour(actual)[i]));
  }
  return error * 255;
}

BOOST_FIXTURE_TEST_SUITE(aseprite_pixels, Project)

BOOST_AUTO_TEST_CASE(every_blend_mode_follows_its_formula) {
  Random random(7);
  const auto picture = [&](bool is_opaque) {
    const auto value = [&] {
      return static_cast<uint32_t>(std::clamp(random.from(-40, 295), 0, 255));
    };
    Picture result(64, 32);
    for (uint32_t& pixel : result.pixels) {
      for (int shift = 0; shift < 24; shift += 8) pixel |= value() << shift;
      pixel |= (is_opaque ? 255 : value() | 128) << 24;
    }
    return result;
  };
  for (int mode = 0; mode < 19; ++mode) {
    for (const bool is_opaque : {true, false}) {
      const Picture back = picture(is_opaque);
      const Picture front = picture(is_opaque);
      const Picture result =
          frame_of(File(64, 32).layer().layer({.blend = mode}).cel({0}, back).cel({1}, front));
      double worst = 0;
      for (size_t i = 0; i < back.pixels.size(); ++i) {
        worst = std::max(worst, error_of(result.pixels[i], mode, back.pixels[i], front.pixels[i]));
      }
      BOOST_TEST(worst < (is_opaque ? 1.01 : 3), "mode " << mode << " is off by " << worst);
    }
  }
}

BOOST_AUTO_TEST_CASE(opacity_rounds_as_in_aseprite) {
  // 128 of 128 is 64, and 64 of 200 is 50. Over 100, alpha is 50 + 100 - 20, and red moves by
  // -190 * 50 / 130 = -73.08, green by 210 * 50 / 130 = 80.77: both are cut toward zero.
  const auto drawing = [](int flags) {
    return File(2, 1, 32, flags)
        .layer()
        .layer({.opacity = 128})
        .cel({0}, row({rgba(200, 10, 0, 100)}))
        .cel({.layer = 1, .opacity = 128}, Picture(2, 1, rgba(10, 220, 0, 200)));
  };
  BOOST_TEST(frame_of(drawing(1)) == row({rgba(127, 90, 0, 130), rgba(10, 220, 0, 50)}));
  BOOST_TEST(frame_of(drawing(0)).at(1, 0) == rgba(10, 220, 0, 100));
}

BOOST_AUTO_TEST_CASE(a_mode_over_nothing_is_normal) {
  BOOST_TEST(frame_of(File(1, 1).layer({.blend = multiply}).cel({}, row({red}))) == row({red}));
}

BOOST_AUTO_TEST_CASE(cels_may_be_raw_linked_or_off_the_canvas) {
  const Picture art = noise(6, 5);
  File drawing(4, 4);
  drawing.layer().cel({0, -1, -2}, art).frame().cel({0, 2, 1}, art, false);
  drawing.frame().link({0, 1, 0}, 0).frame().link({0, 4, 0}, 2).frame().link({0, 0, 0, 9}, 3);
  BOOST_TEST(frame_of(drawing, 0) == Picture(4, 4).paste(art.crop(1, 2, 4, 3), 0, 0));
  BOOST_TEST(frame_of(drawing, 1) == Picture(4, 4).paste(art.crop(0, 0, 2, 3), 2, 1));
  BOOST_TEST(frame_of(drawing, 2) == Picture(4, 4).paste(art.crop(0, 0, 3, 4), 1, 0));
  BOOST_TEST(frame_of(drawing, 3) == Picture(4, 4));
  BOOST_TEST(frame_of(drawing, 4).at(3, 3) == (art.at(3, 3) & rgba(255, 255, 255, 9)));
}

BOOST_AUTO_TEST_CASE(hidden_and_reference_layers_are_left_out) {
  File drawing(5, 1);
  drawing.layer({hidden}).layer({reference}).layer({hidden, group});
  drawing.layer({1, group, 1}).layer({.depth = 2}).layer({1, group}).layer({.depth = 1}).layer();
  int x = 0;
  for (const int layer : {0, 1, 4, 6, 7}) drawing.cel({layer, x++}, row({red}));
  BOOST_TEST(frame_of(drawing) == row({0, 0, 0, red, red}));
}

BOOST_AUTO_TEST_CASE(z_moves_a_cel_past_layers_but_not_under_the_background) {
  const auto top = [](int lower_z, int upper_z) {
    File drawing(1, 1);
    drawing.layer({background}).layer().layer({hidden}).layer().cel({0}, row({white}));
    drawing.cel({.layer = 3, .z = upper_z}, row({blue}))
        .cel({.layer = 1, .z = lower_z}, row({red}));
    return frame_of(drawing).at(0, 0);
  };
  BOOST_TEST(top(1, 0) == blue);
  BOOST_TEST(top(2, 0) == red);
  BOOST_TEST(top(0, -2) == red);
  BOOST_TEST(top(-9, -9) == blue);
}

BOOST_AUTO_TEST_CASE(groups_are_composited_alone_only_if_the_file_says_so) {
  const auto drawing = [](int flags, int blend, int opacity) {
    File file(3, 1, 32, flags);
    file.layer().layer({1, group, 0, blend, opacity}).layer({1, group, 1});
    file.layer({.depth = 2}).layer({.depth = 1, .blend = multiply});
    file.cel({0}, Picture(3, 1, rgba(100, 200, 0))).cel({3, 1}, row({white}));
    return frame_of(file.cel({4, 1}, row({blue, red})));
  };
  const uint32_t ground = rgba(100, 200, 0);
  BOOST_TEST(drawing(1, multiply, 51) == row({ground, blue, rgba(100, 0, 0)}));
  BOOST_TEST(drawing(3, 0, 255) == row({ground, blue, red}));
  BOOST_TEST(drawing(3, 0, 51) == row({ground, rgba(80, 160, 51), rgba(131, 160, 0)}));
  BOOST_TEST(drawing(3, multiply, 255) == row({ground, rgba(0, 0, 0), rgba(100, 0, 0)}));
}

BOOST_AUTO_TEST_CASE(grey_has_a_value_and_alpha) {
  BOOST_TEST(frame_of(File(2, 1, 16).layer().cel({}, row({0xFF20, 0x8040}))) ==
             row({rgba(32, 32, 32), rgba(64, 64, 64, 128)}));
}

BOOST_AUTO_TEST_CASE(the_transparent_index_is_a_colour_on_a_background) {
  const auto drawing = [](int flags, int opacity) {
    File file(4, 1, 8, 1, 1);
    file.palette({red, green, blue}).layer({.flags = flags, .opacity = opacity});
    return frame_of(file.cel({}, row({0, 1, 2})));
  };
  BOOST_TEST(drawing(1, 255) == row({red, 0, blue, 0}));
  BOOST_TEST(drawing(background, 10) == row({red, green, blue, green}));
}

BOOST_AUTO_TEST_CASE(palettes_may_be_old_and_may_change) {
  const auto start = [] { return File(2, 1, 8).layer().cel({}, row({1, 2})); };
  BOOST_TEST(frame_of(start().old_palette(4, {0, red, blue})) == row({red, blue}));
  BOOST_TEST(frame_of(start().old_palette(0x11, {0, rgba(63, 0, 0), rgba(0, 16, 0)})) ==
             row({red, rgba(0, 65, 0)}));
  File drawing = start().palette({0, red, rgba(1, 2, 3, 4)}).old_palette(4, {0, blue, blue});
  drawing.frame().palette({green}, 2).link({}, 0);
  BOOST_TEST(frame_of(drawing, 0) == row({red, rgba(1, 2, 3, 4)}));
  BOOST_TEST(frame_of(drawing, 1) == row({red, green}));
}

BOOST_AUTO_TEST_CASE(tiles_are_transposed_and_then_flipped) {
  using namespace ase;
  const uint32_t a = red, b = green, c = blue, d = white;
  const Picture map = grid(3, {1, 1 | flip_x, 1 | flip_y, 1 | transposed, 1 | transposed | flip_x,
                               1 | transposed | flip_y, 0, 7, 1 | flip_x | flip_y});
  const Picture whole = grid(6, {a, b, b, a, c, d, c, d, d, c, a, b, a, c, c, a, b, d,
                                 b, d, d, b, a, c, 0, 0, 0, 0, d, c, 0, 0, 0, 0, b, a});
  File drawing(6, 6);
  drawing.tileset({Picture(2, 2), grid(2, {a, b, c, d})}).layer({1, tilemap}).tilemap({}, map);
  drawing.frame().link({0, -3, -1}, 0).frame().link({0, 3, 1}, 0);
  BOOST_TEST(frame_of(drawing) == whole);
  BOOST_TEST(frame_of(drawing, 1) == Picture(6, 6).paste(whole.crop(3, 1, 3, 5), 0, 0));
  BOOST_TEST(frame_of(drawing, 2) == Picture(6, 6).paste(whole.crop(0, 0, 3, 5), 3, 1));

  File early(2, 1);
  early.tileset({row({red})}, 2).layer({1, tilemap}).tilemap({}, row({0, 0xFFFFFFFF}));
  BOOST_TEST(frame_of(early) == row({red, 0}));
}

BOOST_AUTO_TEST_CASE(frames_that_share_cels_are_the_same_on_any_number_of_threads) {
  File drawing(32, 32);
  drawing.layer().cel({}, noise(200, 32));
  for (int x = 1; x < 150; ++x) drawing.frame().link({0, -x}, 0);
  write("a.aseprite", drawing.bytes());
  BOOST_TEST(
      (bake_to("one", {"a.aseprite", "-j", "1"}) == bake_to("many", {"a.aseprite", "-j", "8"})));
  BOOST_TEST(frame_of(drawing, 149) == noise(200, 32).crop(149, 0, 32, 32));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace aseprite_pixels_test
