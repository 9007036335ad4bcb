#include <cmath>

#include "support/project.hpp"

using namespace support;

BOOST_FIXTURE_TEST_SUITE(alpha, Project)

BOOST_AUTO_TEST_CASE(premultiply_rounds_every_pair_to_nearest) {
  Picture sheet(256, 256);
  Picture expected = sheet;
  for (uint32_t i = 0; i < 65536; ++i) {
    const uint32_t value = i % 256;
    const uint32_t opacity = i / 256;
    const auto scaled = [&](uint32_t of) {
      return static_cast<uint32_t>(std::lround(of * opacity / 255.0));
    };
    sheet.pixels[i] = rgba(value, 255 - value, 77, opacity);
    expected.pixels[i] = rgba(scaled(value), scaled(255 - value), scaled(77), opacity);
  }
  write_sheet("a", sheet, "");
  const auto file = bake({"a.atlas", "--premultiply"});
  BOOST_TEST(page_of(file, 0) == expected);
  BOOST_CHECK(file.alpha_mode() == atlasbin::AlphaMode::premultiplied);
}

BOOST_AUTO_TEST_CASE(bleed_gives_each_transparent_pixel_the_nearest_visible_colour) {
  // Each dot's red and green say where it is.
  Random random(5);
  Picture sheet(40, 30, rgba(200, 200, 200, 0));
  std::vector<uint32_t> dots;
  for (int i = 0; i < 12; ++i) {
    const uint32_t x = random.word() % 40;
    const uint32_t y = random.word() % 30;
    sheet.pixels[y * 40 + x] = dots.emplace_back(rgba(x, y, 0, 1 + random.word() % 255));
  }
  write_sheet("a", sheet, "");
  const auto file = bake({"a.atlas", "--bleed"});
  const Picture bled = page_of(file, 0);
  BOOST_TEST(bled.drawn() == sheet.drawn());
  BOOST_CHECK(file.alpha_mode() == atlasbin::AlphaMode::straight);

  for (int i = 0; i < 40 * 30; ++i) {
    const int x = i % 40;
    const int y = i / 40;
    const auto distance = [&](uint32_t dot) {
      return std::hypot(1.0 * channel(dot, 0) - x, 1.0 * channel(dot, 1) - y);
    };
    double nearest = 1e9;
    for (const uint32_t dot : dots) nearest = std::min(nearest, distance(dot));
    BOOST_TEST(distance(bled.at(x, y)) <= nearest * 1.09);
  }
}

BOOST_AUTO_TEST_CASE(bleed_leaves_a_wholly_transparent_sheet_alone) {
  write_sheet("a", Picture(3, 3, rgba(1, 2, 3, 0)), "");
  BOOST_TEST(page_of(bake({"a.atlas", "--bleed"}), 0) == Picture(3, 3, rgba(1, 2, 3, 0)));
}

BOOST_AUTO_TEST_SUITE_END()
