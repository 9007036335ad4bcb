#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "support/project.hpp"

namespace colour_keys_test {

using namespace support;

const std::string magenta_key = "transparent='255;0;255'";

/// The rule as the manual words it, for one sprite alone.
Picture keyed_alone(const Picture& source, uint32_t key) {
  const auto matches = [&](uint32_t pixel) { return (pixel ^ key) << 8 == 0; };
  Picture result = source;
  for (int i = 0; i < source.width * source.height; ++i) {
    const int x = i % source.width;
    const int y = i / source.width;
    if (!matches(source.at(x, y))) continue;
    std::array<uint32_t, 3> sum{};
    uint32_t count = 0;
    for (int v = std::max(0, y - 1); v <= std::min(source.height - 1, y + 1); ++v) {
      for (int u = std::max(0, x - 1); u <= std::min(source.width - 1, x + 1); ++u) {
        const uint32_t near = source.at(u, v);
        if (matches(near) || channel(near, 3) == 0) continue;
        sum = {sum[0] + channel(near, 0), sum[1] + channel(near, 1), sum[2] + channel(near, 2)};
        ++count;
      }
    }
    const auto mean = [&](uint32_t total) {
      return count == 0 ? 0 : (2 * total + count) / (2 * count);
    };
    result.at(x, y) = rgba(mean(sum[0]), mean(sum[1]), mean(sum[2]), 0);
  }
  return result;
}

BOOST_FIXTURE_TEST_SUITE(colour_keys, Project)

BOOST_AUTO_TEST_CASE(a_key_erases_its_colour_at_any_alpha_inside_its_rect_only) {
  Picture sheet(7, 1, magenta);
  sheet.at(1, 0) = rgba(255, 0, 255, 9);
  sheet.at(2, 0) = rgba(254, 0, 255);
  sheet.at(5, 0) = green;
  write("a.png", sheet);
  write("s.xml", sprites_xml({entry("a", "0;0;5;1", magenta_key)}));
  const auto file = bake({"s.xml"});
  const uint32_t edge = rgba(254, 0, 255, 0);
  // The green pixel lies outside the sprite, so it lends no colour.
  BOOST_TEST(page_of(file, 0).pixels ==
             (std::vector{0U, edge, sheet.at(2, 0), edge, 0U, green, magenta}));
  BOOST_CHECK((file.find("a")->key == atlasbin::Rgb{255, 0, 255}));
}

BOOST_AUTO_TEST_CASE(separate_sprites_keep_their_own_fringes_on_one_page) {
  Random random(3);
  Picture sheet(24, 8);
  for (uint32_t& pixel : sheet.pixels) {
    pixel =
        std::array{magenta, magenta, green, rgba(9, 9, 9, 0), random.word()}.at(random.word() % 5);
  }
  write("a.png", sheet);
  write("s.xml",
        sprites_xml({entry("a", "0;0;8;8", magenta_key), entry("b", "8;0;8;8", magenta_key),
                     entry("c", "16;0;8;8", "transparent='0;255;0'")}));
  const auto file = bake({"s.xml"});
  BOOST_TEST(file.pages().size() == 1U);
  BOOST_TEST(picture_of(file, "a") == keyed_alone(sheet.crop(0, 0, 8, 8), magenta));
  BOOST_TEST(picture_of(file, "b") == keyed_alone(sheet.crop(8, 0, 8, 8), magenta));
  BOOST_TEST(picture_of(file, "c") == keyed_alone(sheet.crop(16, 0, 8, 8), green));
}

BOOST_AUTO_TEST_CASE(a_conflict_with_another_atlas_gives_the_keyed_sprites_a_copy) {
  const Picture sheet = Picture(8, 8, red).fill(0, 0, 2, 2, magenta);
  write_sheet("a", sheet, "whole:0,0,8,8\n");
  write("ui.xml", sprites_xml({entry("keyed", "0;0;4;4", magenta_key)}));
  const auto file = bake({"."});
  BOOST_TEST(page_names(file) == (Words{"a.png", "a.png#ui#ff00ff"}));
  BOOST_TEST(picture_of(file, "whole") == sheet);
  BOOST_TEST(picture_of(file, "keyed") == keyed_alone(sheet.crop(0, 0, 4, 4), magenta));

  write("a.atlas", "1\n1\noverlaps no key pixel:2,2,6,6\n");
  BOOST_TEST(page_names(bake({"."})) == Words{"a.png"});
}

BOOST_AUTO_TEST_CASE(every_sprite_gets_its_own_key_and_no_other) {
  const std::array colours{red, green, blue, rgba(7, 7, 7)};
  for (uint32_t seed = 0; seed < 60; ++seed) {
    Random random(seed);
    Picture sheet(12, 12, colours[3]);
    for (int dots = random.from(1, 60); dots > 0; --dots) {
      sheet.pixels[random.word() % 144] = colours.at(static_cast<size_t>(dots % 3));
    }
    Words entries;
    std::vector<Picture> expected;
    for (int i = 0; i < 6; ++i) {
      const std::array corner{random.from(0, 8), random.from(0, 8)};
      const std::array size{random.from(0, 12 - corner[0]), random.from(1, 12 - corner[1])};
      const uint32_t key = colours.at(random.word() % 4);
      const std::string attribute =
          fmt::format("transparent='{};{};{}'", channel(key, 0), channel(key, 1), channel(key, 2));
      entries.push_back(entry(fmt::format("s{}", i),
                              fmt::format("{};{};{};{}", corner[0], corner[1], size[0], size[1]),
                              key == colours[3] ? "" : attribute));
      const Picture part = sheet.crop(corner[0], corner[1], size[0], size[1]);
      expected.push_back(key == colours[3] ? part : keyed_alone(part, key).drawn());
    }
    write("a.png", sheet);
    write("s.xml", sprites_xml(entries));
    warnings_of({"s.xml", "--key-order", "rgb"});
    const std::string first_bytes = read("out.atlasbin");
    const auto file = open("out.atlasbin");
    for (const atlasbin::Sprite& sprite : file.sprites()) {
      BOOST_TEST(picture_of(file, sprite).drawn() == expected[sprite.id]);
    }

    write("s.xml", sprites_xml({entries.rbegin(), entries.rend()}));
    warnings_of({"s.xml", "--key-order", "rgb"});
    BOOST_CHECK(read("out.atlasbin") == first_bytes);
  }
}

BOOST_AUTO_TEST_CASE(a_key_that_matches_only_when_swapped_needs_the_option) {
  write("a.png", Picture(2, 2, rgba(1, 2, 3)));
  write("s.xml", sprites_xml({entry("a", "0;0;2;2", "transparent='1;3;2'")}));
  BOOST_TEST(
      contains(errors_of({"s.xml"}), "s.xml:2: error: the colour key 1;3;2 matches no pixel"));
  BOOST_TEST(contains(errors_of({"s.xml"}), "--key-order rbg"));
  BOOST_TEST(contains(warnings_of({"s.xml", "--key-order", "rgb"}),
                      "s.xml:2: warning: the colour key 1;3;2 matches no pixel"));

  const auto file = bake({"s.xml", "--key-order", "rbg"});
  BOOST_TEST(page_of(file, 0) == Picture(2, 2));
  BOOST_CHECK((file.find("a")->key == atlasbin::Rgb{1, 2, 3}));
}

BOOST_AUTO_TEST_CASE(a_key_warns_only_if_it_matches_in_none_of_its_regions) {
  write("a.png", Picture(4, 1, red).fill(0, 0, 1, 1, magenta));
  write("s.xml", sprites_xml({entry("a", "2;0;2;1", magenta_key)}));
  BOOST_TEST(contains(warnings_of({"s.xml"}), "matches no pixel"));
  write("s.xml",
        sprites_xml({entry("a", "2;0;2;1", magenta_key), entry("b", "0;0;2;1", magenta_key)}));
  BOOST_TEST(warnings_of({"s.xml"}) == "");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace colour_keys_test
