// What a game sees of gutters, mips and lower resolutions, drawn by a real driver.
#include <fmt/format.h>

#include <cmath>

#include "gpu/screen.hpp"

namespace resolution_test {

using namespace support;
using atlasbin::Patch;

/// Off centre, in clear margins that a bake trims.
Picture disc(int side, uint32_t colour) {
  Picture picture(side + 6, side + 9);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      if (std::hypot(2 * x + 1 - side, 2 * y + 1 - side) < side) picture.at(x + 5, y + 3) = colour;
    }
  }
  return picture;
}

struct Shape {
  double area = 0, x = 0, y = 0;
};

/// How much of a channel there is, and where its centre lies.
Shape shape_of(const Picture& picture, int which) {
  Shape shape;
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) {
      const double share = channel(picture.at(x, y), which) / 255.0;
      shape = {shape.area + share, shape.x + share * x, shape.y + share * y};
    }
  }
  return {shape.area, shape.x / shape.area, shape.y / shape.area};
}

/// Green tiles, among red art of which some is trimmed and some is not.
struct Tiles : Project {
  Tiles() {
    write("art/tile.png", Picture(27, 27, green));
    for (int i = 1; i < 14; ++i) {
      write(fmt::format("art/block{}.png", i), Picture(20 + i, 34 - i, red));
      write(fmt::format("art/disc{}.png", i), disc(20 + i, red));
    }
  }

  /// The green tile, repeated past every side of a blue screen.
  static Picture floor(const atlasbin::File& file, float zoom) {
    std::vector<Patch> patches;
    const int count = static_cast<int>(48 / zoom / 27) + 2;
    for (int i = 0; i < count * count; ++i) {
      const int row = i / count;
      patches.push_back(*file.patch(*file.find("tile"), static_cast<float>(i % count * 27) - 3.3F,
                                    static_cast<float>(row * 27) - 5.7F));
    }
    return Textures(file).draw(patches, {48, 48, Filter::linear, blue, zoom});
  }
};

BOOST_FIXTURE_TEST_SUITE(resolution, Project)

BOOST_FIXTURE_TEST_CASE(a_tiled_floor_has_no_seam_by_default, Tiles) {
  const auto file = bake({"art"});
  for (const float zoom : {0.9F, 1.0F, 1.7F, 5.0F}) {
    BOOST_TEST(floor(file, zoom) == Picture(48, 48, green));
  }
}

BOOST_FIXTURE_TEST_CASE(no_sprite_takes_from_another_at_any_zoom, Tiles) {
  const auto draw_disc = [](const atlasbin::File& file, float zoom) {
    return Textures(file).draw({*file.patch(*file.find("disc7"), 0.4F, 0.9F)},
                               {48, 48, Filter::linear, blue, zoom});
  };
  for (const char* format : {"rgba8", "bc7"}) {
    for (const char* resolution : {"1", "0.37"}) {
      const auto bake_of = [&](const char* input) {
        return bake({input, "--mips", "3", "--format", format, "--resolution", resolution});
      };
      const auto among_others = bake_of("art");
      const auto alone = bake_of("art/disc7.png");
      for (const float zoom : {3.0F, 0.7F, 0.33F, 0.2F, 0.125F, 0.04F}) {
        BOOST_TEST_CONTEXT(format << " at " << resolution << ", zoom " << zoom) {
          BOOST_TEST(largest_difference(floor(among_others, zoom), Picture(48, 48, green)) <= 1);
          BOOST_TEST(largest_difference(draw_disc(among_others, zoom), draw_disc(alone, zoom)) <=
                     2);
        }
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(white_art_on_white_shows_no_fringe_at_any_level) {
  const uint32_t white = rgba(255, 255, 255);
  write("art/disc.png", disc(61, white));
  for (const char* format : {"rgba8", "bc7"}) {
    for (const char* option : {"--strict", "--bleed", "--premultiply", "--resolution=0.37"}) {
      const auto file = bake({"art", "--mips", "3", "--format", format, option});
      const Textures textures(file);
      for (const float zoom : {1.3F, 0.7F, 0.4F, 0.2F, 0.1F}) {
        const Picture drawn = textures.draw({*file.patch(*file.find("disc"), 1.3F, 0.6F)},
                                            {96, 96, Filter::linear, white, zoom});
        BOOST_TEST(largest_difference(drawn, Picture(96, 96, white)) <= 4,
                   format << ' ' << option << ", zoom " << zoom);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(every_resolution_draws_the_same_picture_from_the_same_header) {
  write("art/hero.png", Picture(134, 71).paste(disc(41, red), 9, 20).paste(disc(33, red), 85, 2));
  write("art/panel.png", Picture(41, 37, green).fill(13, 11, 13, 9, 0));
  write("art/atlasbin.ini",
        "[hero.png]\ncells = 2x1\npivot = 0.3 0.9\nbox.hit = 7 11 13 17\n"
        "[panel.png]\nslice = 9 7 11 13\n");
  struct Drawing {
    Picture picture;
    atlasbin::Quad box;
    std::string header;
  };
  const auto draw_at = [&](const std::string& resolution) {
    const auto file = bake({"art", "--resolution", resolution, "--header", "ids.h"});
    const auto frames = file.frames(*file.find_animation("hero"));
    const auto panel = *file.nine_slice(*file.find("panel"), {10, 90, 170, 90});
    std::vector<Patch> patches(panel.begin(), panel.end());
    patches.push_back(*file.patch(frames[0], 30, 70));
    patches.push_back(*file.patch(frames[1], 150, 80, {.horizontal = true}));
    Drawing drawing{Textures(file).draw(patches, {190, 190, Filter::linear}),
                    *file.box_quad(frames[1], "hit", 150, 80, {.horizontal = true}), read("ids.h")};
    keep_for_a_look("resolution-" + resolution, drawing.picture);
    return drawing;
  };

  const Drawing full = draw_at("1");
  for (const char* resolution : {"0.5", "0.37"}) {
    const Drawing reduced = draw_at(resolution);
    BOOST_TEST(reduced.header == full.header);
    BOOST_TEST(std::abs(reduced.box.x - full.box.x) + std::abs(reduced.box.y - full.box.y) +
                   std::abs(reduced.box.width - 13) + std::abs(reduced.box.height - 17) <
               0.001F);
    for (const int which : {0, 1}) {
      const Shape expected = shape_of(full.picture, which);
      const Shape shape = shape_of(reduced.picture, which);
      BOOST_TEST(std::abs(shape.area / expected.area - 1) < 0.05);
      BOOST_TEST(std::hypot(shape.x - expected.x, shape.y - expected.y) < (which == 0 ? 0.1 : 0.7));
    }
  }
}

BOOST_AUTO_TEST_CASE(the_still_part_of_an_animation_is_the_same_in_every_frame_and_level) {
  for (int frame = 0; frame < 8; ++frame) {
    write(fmt::format("art/a{}.png", frame),
          Picture(160, 160).paste(noise(48, 48), 90, 90).fill(3 + frame, 20 - frame, 1, 1, red));
  }
  const auto file = bake({"art", "--mips", "3", "--resolution", "0.75"});
  const Textures textures(file);
  for (const float zoom : {0.75F, 0.3F, 0.11F}) {
    const auto still_part = [&](const atlasbin::Sprite& sprite) {
      return textures.draw({*file.patch(sprite, -92, -92)},
                           {static_cast<int>(44 * zoom), static_cast<int>(44 * zoom),
                            Filter::linear, rgba(0, 0, 0), zoom});
    };
    for (const atlasbin::Sprite& sprite : file.sprites()) {
      BOOST_TEST(largest_difference(still_part(sprite), still_part(file.sprites()[0])) <= 3);
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace resolution_test
