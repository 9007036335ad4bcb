#include "image/alpha.hpp"

#include <cmath>

#include "support/project.hpp"

namespace alpha_test {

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

BOOST_AUTO_TEST_CASE(bleed_does_not_bring_a_key_back_from_the_gutter) {
  write("a.png", Picture(5, 5, magenta).fill(2, 2, 1, 1, green));
  write("s.xml", sprites_xml({entry("a", "1;1;3;3", "transparent='255;0;255'")}));
  BOOST_TEST(page_of(bake({"s.xml", "--bleed"}), 0) ==
             Picture(5, 5, magenta).fill(1, 1, 3, 3, rgba(0, 255, 0, 0)).fill(2, 2, 1, 1, green));
}

BOOST_AUTO_TEST_CASE(bleed_keeps_to_the_smallest_sprite_that_holds_a_pixel) {
  const auto row = [](std::string_view letters) {
    Picture picture(static_cast<int>(letters.size()), 1);
    std::ranges::transform(letters, picture.pixels.begin(), [](char letter) {
      const uint32_t colour = (letter | 0x20) == 'r' ? red : blue;
      return letter == '.' ? 0 : letter < 'a' ? colour : colour & 0xFFFFFF;
    });
    return picture;
  };
  const auto bled = [&](std::string_view letters, const std::string& entries) {
    write_sheet("a", row(letters), entries);
    return page_of(bake({"a.atlas", "--bleed"}), 0);
  };
  BOOST_TEST(bled("R...B..", "a:0,0,4,1\nb:4,0,1,1\n") == row("RrrrBbb"));
  BOOST_TEST(bled("R...B..", "all:0,0,7,1\npart:1,0,4,1\n") == row("RbbbBbb"));
  BOOST_TEST(bled("R...B..", "blank:1,0,2,1\n") == row("R..bBbb"));
}

BOOST_AUTO_TEST_CASE(bleed_keeps_the_gutter_out_of_heavily_overlapping_sprites) {
  constexpr int side = 100;
  const auto sheet = [](uint32_t background) {
    return Picture(side, side, magenta).fill(1, 1, 98, 98, background).fill(50, 50, 1, 1, green);
  };
  std::string entries;
  for (int i = 0; i < 1600; ++i) {
    entries += fmt::format("s{}:1,1,{},{}\n", i, 98 - i % 40, 98 - i / 40);
  }
  write_sheet("a", sheet(0), entries);
  BOOST_TEST(page_of(bake({"a.atlas", "--bleed"}), 0) == sheet(rgba(0, 255, 0, 0)));
}

BOOST_AUTO_TEST_CASE(unpremultiply_rounds_to_nearest_and_can_be_undone) {
  baker::Image image({1, 1});
  for (uint32_t opacity = 1; opacity < 256; ++opacity) {
    for (uint32_t value = 0; value <= opacity; ++value) {
      const auto straight = static_cast<uint32_t>(std::lround(value * 255.0 / opacity));
      image.at(0, 0) = rgba(value, 0, opacity, opacity);
      baker::unpremultiply(image);
      BOOST_TEST(image.at(0, 0) == rgba(straight, 0, 255, opacity));
      baker::premultiply(image);
      BOOST_TEST(image.at(0, 0) == rgba(value, 0, opacity, opacity));
    }
  }
}

BOOST_AUTO_TEST_CASE(premultiplied_padding_adds_no_light) {
  write_sheet("a", Picture(4, 2, red).fill(2, 0, 2, 2, blue), "a:0,0,2,2\nb:2,0,2,2\n");
  const Picture page = page_of(bake({"a.atlas", "--premultiply", "--repack", "--padding", "2"}), 0);
  BOOST_TEST(page.pixels.size() > 8U);
  BOOST_TEST(page == page.drawn());
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace alpha_test
