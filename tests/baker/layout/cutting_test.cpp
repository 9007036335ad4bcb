#include <array>
#include <cmath>

#include "baker/layout/laid_out.hpp"

namespace cutting_test {

using namespace support;
using baker::AlphaTreatment;
using baker::Rect;
using baker::Rotation;

using Light = std::array<double, 4>;

/// What a GPU adds to the screen for a bilinear sample, with the texture clamped at its edges.
Light sample(const Picture& texture, double x, double y, bool premultiplied) {
  const int left = static_cast<int>(std::floor(x - 0.5));
  const int top = static_cast<int>(std::floor(y - 0.5));
  Light light{};
  for (const int row : {top, top + 1}) {
    for (const int column : {left, left + 1}) {
      const double weight = (1 - std::abs(x - 0.5 - column)) * (1 - std::abs(y - 0.5 - row));
      const uint32_t pixel = texture.at(std::clamp(column, 0, texture.width - 1),
                                        std::clamp(row, 0, texture.height - 1));
      for (size_t i = 0; i < 4; ++i) light[i] += weight * channel(pixel, static_cast<int>(i));
    }
  }
  for (size_t i = 0; i < 3 && !premultiplied; ++i) light[i] *= light[3] / 255;
  return light;
}

/// At a point of the full frame. Nothing is drawn outside the sprite's quad.
Light drawn_at(const LaidOut& layout, uint32_t sprite, double x, double y, bool premultiplied) {
  const baker::Placement& placed = layout.placements[sprite];
  x -= placed.left;
  y -= placed.top;
  if (x < 0 || y < 0 || x > placed.rect.width || y > placed.rect.height) return {};
  return sample(layout.page_of(sprite), placed.rect.x + x, placed.rect.y + y, premultiplied);
}

/// Draws both at four times their size, and counts differences.
int count_differences(const LaidOut& a, const LaidOut& b, uint32_t sprite, bool premultiplied) {
  const baker::Size full = a.placements[sprite].full;
  int count = 0;
  for (int y = 0; y < 4 * full.height; ++y) {
    for (int x = 0; x < 4 * full.width; ++x) {
      const auto in = [&](const LaidOut& layout) {
        return drawn_at(layout, sprite, (x + 0.5) / 4, (y + 0.5) / 4, premultiplied);
      };
      count += in(a) == in(b) ? 0 : 1;
    }
  }
  return count;
}

/// Ragged art amid hidden colours, with a border of `least_border` to 3 on each side.
Picture bordered_art(Random& random, int least_border) {
  Picture art = noise(random.from(2, 9), random.from(2, 9), random.word());
  art.at(random.from(0, art.width - 1), random.from(0, art.height - 1)) &= 0xFFFFFF;
  const int left = random.from(least_border, 3);
  const int top = random.from(least_border, 3);
  Picture frame = noise(left + art.width + random.from(least_border, 3),
                        top + art.height + random.from(least_border, 3), random.word());
  for (uint32_t& pixel : frame.pixels) pixel &= 0xFFFFFF;
  return frame.paste(art, left, top);
}

Picture from_rows(const std::vector<std::vector<uint32_t>>& rows) {
  Picture picture(static_cast<int>(rows[0].size()), static_cast<int>(rows.size()));
  picture.pixels.clear();
  for (const auto& row : rows) picture.pixels.insert(picture.pixels.end(), row.begin(), row.end());
  return picture;
}

BOOST_FIXTURE_TEST_SUITE(cutting, Scene)

BOOST_AUTO_TEST_CASE(a_trimmed_square_keeps_its_soft_edge) {
  add(Picture(16, 16).fill(4, 4, 8, 8, red));
  const LaidOut packed = lay_out();
  std::vector<int> alphas;
  for (const double x : {3.625, 3.875, 4.125, 4.375}) {
    alphas.push_back(static_cast<int>(drawn_at(packed, 0, x, 8, false)[3]));
  }
  BOOST_TEST(alphas == (std::vector{31, 95, 159, 223}));
  BOOST_CHECK((packed.pages[0].spec.size == baker::Size{10, 10}));
}

BOOST_AUTO_TEST_CASE(packed_sprites_draw_as_unpacked_ones_under_a_bilinear_filter) {
  for (uint32_t seed = 0; seed < 96; ++seed) {
    Random random(seed);
    Scene scene;
    scene.options.alpha = static_cast<AlphaTreatment>(seed % 3);
    baker::PackOptions& packing = scene.options.packing;
    scene.settings.padding = static_cast<int>(seed / 3 % 4);
    scene.settings.extrude = random.from(0, 2);
    packing.power_of_two = seed / 12 % 2 == 0;
    packing.max_size = packing.power_of_two ? 32 : random.from(15 + 2 * scene.settings.extrude, 40);
    for (int i = 0; i < 12; ++i) scene.add(bordered_art(random, i % 3 == 0 ? 1 : 0));

    const LaidOut packed = scene.lay_out();
    for (baker::Sheet& sheet : scene.assets.sheets) sheet.packed = false;
    const LaidOut unpacked = scene.lay_out();
    for (uint32_t id = 0; id < 12; ++id) {
      BOOST_TEST_INFO("seed " << seed << ", sprite " << id);
      BOOST_TEST(count_differences(unpacked, packed, id, seed % 3 == 2) == 0);
    }
  }
}

BOOST_AUTO_TEST_CASE(gutters_beside_rims_cost_at_most_two_percent) {
  const auto area_with_borders = [](int border) {
    Random random(1);
    Scene scene;
    for (uint32_t i = 0; i < 400; ++i) {
      scene.add(noise(16, 16, i));
      const Picture art = noise(random.from(8, 32), random.from(8, 32), i);
      scene.add(
          Picture(art.width + 2 * border, art.height + 2 * border).paste(art, border, border));
    }
    return scene.lay_out().packing->page_pixels;
  };
  // Without borders nothing is trimmed, and every gutter shares its padding with another.
  BOOST_TEST(area_with_borders(3) <= area_with_borders(0) * 102 / 100);
}

BOOST_AUTO_TEST_CASE(padding_counts_between_visible_pixels) {
  add(Picture(10, 10).fill(3, 3, 4, 4, red));
  add(Picture(10, 10).fill(3, 3, 4, 4, blue));
  for (const auto& [padding, gap] : {std::pair(0, 2), {1, 2}, {2, 2}, {5, 5}}) {
    settings.padding = padding;
    settings.extrude = 3;  // Every side is trimmed, so it adds nothing.
    BOOST_TEST(lay_out().pages.at(0).spec.size.area() == 6 * (1 + 4 + gap + 4 + 1));
  }
  settings = {.padding = 0, .trim = false};
  BOOST_TEST(lay_out().pages.at(0).spec.size.area() == 200U);
}

BOOST_AUTO_TEST_CASE(premultiplied_light_without_alpha_is_not_trimmed_away) {
  const Picture glow = Picture(9, 9).fill(2, 2, 5, 5, rgba(90, 40, 0, 0)).fill(4, 4, 1, 1, red);
  add(glow);
  assets.sheets[0].premultiplied = true;
  options.alpha = AlphaTreatment::premultiply;
  BOOST_TEST(lay_out().stored(0) == glow.crop(1, 1, 7, 7));
}

BOOST_AUTO_TEST_CASE(stored_pixels_depend_on_the_sprite_alone) {
  options.alpha = AlphaTreatment::bleed;
  Picture hook(12, 12);
  add(hook.fill(2, 2, 8, 1, red).fill(2, 2, 1, 8, red));
  const Picture alone = lay_out().stored(0);
  BOOST_TEST(alone.at(9, 9) == rgba(255, 0, 0, 0));
  for (uint32_t i = 0; i < 20; ++i) add(noise(7, 7 + static_cast<int>(i % 4), i));
  BOOST_TEST(lay_out().stored(0) == alone);

  settings.padding = 9;
  const LaidOut spaced = lay_out();
  Picture rest = spaced.page_of(0);
  for (const baker::Placement& placed : spaced.placements) {
    const Rect ring = baker::intersection(
        {placed.rect.x - 1, placed.rect.y - 1, placed.rect.width + 2, placed.rect.height + 2},
        {0, 0, rest.width, rest.height});
    rest.fill(ring.x, ring.y, ring.width, ring.height, 0);
  }
  BOOST_TEST(rest == Picture(rest.width, rest.height));
}

BOOST_AUTO_TEST_CASE(rotated_sprites_are_packed_upright) {
  const auto [a, b, c, d, e, f] =
      std::array{red, green, blue, magenta, rgba(1, 2, 3), rgba(4, 5, 6)};
  const std::vector<std::pair<Rotation, Picture>> stored{
      {Rotation::none, from_rows({{a, b, c}, {d, e, f}})},
      {Rotation::clockwise, from_rows({{d, a}, {e, b}, {f, c}})},
      {Rotation::half, from_rows({{f, e, d}, {c, b, a}})},
      {Rotation::counter_clockwise, from_rows({{c, f}, {b, e}, {a, d}})}};
  for (const auto& [rotation, picture] : stored) {
    baker::Region& region = add(noise(9, 9).paste(picture, 4, 1)).region;
    region.rect = {4, 1, picture.width, picture.height};
    region.rotation = rotation;
  }
  const LaidOut layout = lay_out();
  for (uint32_t id = 0; id < 4; ++id) BOOST_TEST(layout.frame(id) == stored[0].second);
  BOOST_TEST(layout.page_of(0) == stored[0].second);
}

BOOST_AUTO_TEST_CASE(a_sprite_that_arrives_trimmed_keeps_its_frame) {
  baker::Region& region = add(Picture(6, 4).fill(0, 0, 3, 4, red)).region;
  region.full = {20, 10};
  region.left = 5;
  region.top = 6;
  const LaidOut layout = lay_out();
  BOOST_TEST(layout.frame(0).drawn() == Picture(20, 10).fill(5, 6, 3, 4, red));
  // The rim on the right is the sheet's own. Those on the left and top have to be made up.
  BOOST_TEST(layout.stored(0) ==
             Picture(5, 5).fill(0, 0, 4, 5, rgba(255, 0, 0, 0)).fill(1, 1, 3, 4, red));

  options.alpha = AlphaTreatment::premultiply;
  BOOST_TEST(lay_out().stored(0) == Picture(5, 5).fill(1, 1, 3, 4, red));
  settings.trim = false;
  BOOST_TEST(lay_out().stored(0) == Picture(20, 10).fill(5, 6, 3, 4, red));
}

BOOST_AUTO_TEST_CASE(sprites_of_one_rect_each_have_their_own_offset_slice_and_rotation) {
  const Picture art = Picture(8, 8).fill(2, 3, 2, 1, red);
  add(art);
  add_to_last_sheet().slice = baker::Insets{1, 1, 1, 1};
  add_to_last_sheet().region.rotation = Rotation::half;
  for (const int left : {1, 4}) {
    baker::Region& region = add_to_last_sheet().region;
    region.full = {12, 8};
    region.left = left;
  }
  const LaidOut layout = lay_out();
  BOOST_TEST(layout.stored(0) == art.crop(1, 2, 4, 3));
  BOOST_TEST(layout.stored(1) == art);
  BOOST_TEST(layout.frame(2) == Picture(8, 8).fill(4, 4, 2, 1, red));
  BOOST_TEST(layout.frame(3) == Picture(12, 8).paste(art, 1, 0));
  BOOST_TEST(layout.frame(4) == Picture(12, 8).paste(art, 4, 0));
  BOOST_CHECK(layout.placements[4].rect == layout.placements[0].rect);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace cutting_test
