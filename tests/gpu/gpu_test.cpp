// Every page format, drawn by the example's renderer on a real driver.
#include <cmath>
#include <map>

#include "gpu/screen.hpp"
#include "support/one_page.hpp"
#include "texels/texels.hpp"

namespace gpu_test {

using namespace support;
using atlasbin::PageFormat;

/// Each number is the most that a channel may be off by.
struct Format {
  PageFormat format;
  int driver_slack;  ///< Specifications leave a driver room in rounding.
  int loss;          ///< Against the lossless bake of the art here.
  int fringe;        ///< At a sprite's edge, on a backdrop of the sprite's own colour.

  std::string name() const { return std::string(layout_of(format).name); }
};

constexpr std::array<Format, 6> formats{{{PageFormat::bc1, 2, 10, 4},
                                         {PageFormat::bc3, 2, 28, 14},
                                         {PageFormat::bc7, 0, 12, 4},
                                         {PageFormat::astc4x4, 1, 14, 6},
                                         {PageFormat::astc6x6, 1, 30, 8},
                                         {PageFormat::astc8x8, 1, 40, 8}}};

Picture decoded_by_baker(std::span<const std::byte> blocks, PageFormat format, int width,
                         int height) {
  Picture picture(width, height);
  baker::decode_texels(blocks, {width, height}, format, picture.pixels);
  return picture;
}

Picture decoded_by_baker(const atlasbin::File& file, const atlasbin::Page& page, int level = 0) {
  std::vector<std::byte> blocks(page.byte_size(level));
  BOOST_TEST(atlasbin::Decoder().decode_page(file, page.id, blocks, 0, level) ==
             atlasbin::Status::ok);
  const atlasbin::Size size = page.level_size(level);
  return decoded_by_baker(blocks, page.format, size.width, size.height);
}

/// An ellipse whose edge fades over `softness` pixels. Clear pixels are black, as editors save
/// them.
Picture ball(int width, int height, double softness,
             const std::function<uint32_t(int, int)>& colour) {
  Picture picture(width, height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const double inside = 1 - std::hypot((2.0 * x + 1) / width - 1, (2.0 * y + 1) / height - 1);
      const auto alpha =
          static_cast<uint32_t>(255 * std::clamp(inside * height / 2 / softness, 0.0, 1.0));
      if (alpha != 0) picture.at(x, y) = (colour(x, y) & 0xFFFFFF) | alpha << 24;
    }
  }
  return picture;
}

uint32_t sunset(int x, int y) {
  return rgba(static_cast<uint32_t>(250 - 2 * y), static_cast<uint32_t>(60 + 3 * x),
              static_cast<uint32_t>(40 + 2 * y));
}

Picture tile(int width, int height) {
  Picture picture(width, height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) picture.at(x, y) = sunset(x, y);
  }
  return picture;
}

/// No picture here is a whole number of texel blocks. BC1 takes only the folder `opaque`.
struct Art : Project {
  Art() {
    write("art/opaque/dot.png", Picture(1, 1, rgba(40, 220, 90)));
    write("art/opaque/line.png", tile(1, 19));
    write("art/opaque/tile.png", tile(13, 10));
    write_sheet("art/opaque/sheet", tile(37, 21), "corner:26,14,11,7\nmiddle:5,3,9,9\n");
    write("art/ghost.png", Picture(1, 1, rgba(255, 255, 255, 90)));
    write("art/hard.png", ball(23, 19, 0.01, sunset));
    write("art/soft.png", ball(37, 29, 6, sunset));
  }

  static atlasbin::File bake_as(PageFormat format, const std::string& folder, Words options) {
    const std::string name(layout_of(format).name);
    options.insert(options.end(), {folder, "--format", name});
    bake_to(name + ".atlasbin", options);
    return open(name + ".atlasbin");
  }
};

std::string art_for(PageFormat format) { return format == PageFormat::bc1 ? "art/opaque" : "art"; }

/// Every sprite, side by side, and `offset` away from whole pixels.
std::vector<atlasbin::Patch> parade(const atlasbin::File& file, float offset = 0) {
  std::vector<atlasbin::Patch> patches;
  float x = 2 + offset;
  for (const atlasbin::Sprite& sprite : file.sprites()) {
    patches.push_back(*file.patch(sprite, x, 2 + offset));
    x += static_cast<float>(sprite.size.width + 2);
  }
  return patches;
}

/// What the driver should draw at a zoom of 1, from the baker's own decoding.
Picture drawn_by_hand(const atlasbin::File& file, const View& view) {
  Picture screen(view.width, view.height, view.backdrop);
  for (const atlasbin::Patch& patch : parade(file)) {
    const Picture page = decoded_by_baker(file, file.pages()[patch.page]);
    for (int y = 0; y < patch.rect.height; ++y) {
      for (int x = 0; x < patch.rect.width; ++x) {
        const uint32_t texel = page.at(patch.rect.x + x, patch.rect.y + y);
        const uint32_t alpha = channel(texel, 3);
        const uint32_t share = file.alpha_mode() == atlasbin::AlphaMode::straight ? alpha : 255;
        const auto blend = [&](int c) {
          return std::min(
              255U,
              (channel(texel, c) * share + channel(view.backdrop, c) * (255 - alpha) + 127) / 255);
        };
        screen.at(static_cast<int>(patch.quad.x) + x, static_cast<int>(patch.quad.y) + y) =
            rgba(blend(0), blend(1), blend(2));
      }
    }
  }
  return screen;
}

BOOST_FIXTURE_TEST_SUITE(gpu, Art)

BOOST_AUTO_TEST_CASE(the_baker_decodes_any_bc_block_as_the_driver_does) {
  Random random(1);
  for (const Format& format : std::span(formats).first(3)) {
    std::vector<std::byte> blocks(layout_of(format.format).bytes(256, 256));
    for (std::byte& byte : blocks) byte = static_cast<std::byte>(random.word());
    for (size_t at = 0; format.format == PageFormat::bc7 && at < blocks.size(); at += 16) {
      blocks[at] = (blocks[at] | std::byte{1}) << at / 16 % 9;  // Each mode, and the reserved one.
    }
    BOOST_TEST(largest_difference(decoded_by_driver(blocks, format.format, 256, 256),
                                  decoded_by_baker(blocks, format.format, 256, 256)) <=
                   format.driver_slack,
               format.name());
  }
}

BOOST_AUTO_TEST_CASE(every_band_of_every_level_reaches_its_place) {
  Random random(2);
  std::vector<Picture> levels;
  for (int level = 0; level < 8; ++level) {
    Picture& picture = levels.emplace_back(2064 >> level, 144 >> level);
    const Picture art = random_art(random, 16, picture.height, 0);
    picture.paste(art, 0, 0).paste(art, picture.width - 16, 0);
  }
  for (const Format& format : formats) {
    one_page_file(format.format, levels);
    const atlasbin::File file = open("page.atlasbin");
    BOOST_TEST(file.pages()[0].block_count > 8U);
    const Textures textures(file);
    for (int level = 0; level < 8; ++level) {
      BOOST_TEST(
          largest_difference(textures.texels(0, level),
                             decoded_by_baker(file, file.pages()[0], level)) <= format.driver_slack,
          format.name() << ", level " << level);
    }
  }
  one_page_file(PageFormat::rgba8, levels);
  const atlasbin::File lossless_file = open("page.atlasbin");
  const Textures lossless(lossless_file);
  for (int level = 0; level < 8; ++level) {
    BOOST_TEST(lossless.texels(0, level) == levels[static_cast<size_t>(level)]);
  }
  one_page_file(PageFormat::original, {levels[3]});
  const atlasbin::File original = open("page.atlasbin");
  BOOST_TEST(Textures(original).texels(0) == levels[3]);
}

BOOST_AUTO_TEST_CASE(sprites_draw_as_the_baker_decodes_them_and_close_to_the_lossless_bake) {
  const View view{120, 34, Filter::nearest, rgba(30, 60, 110)};
  const View close_up{480, 136, Filter::linear, view.backdrop, 4};
  for (const Words& options : {Words{}, Words{"--bleed"}, Words{"--premultiply"}}) {
    for (const Format& format : formats) {
      const std::string name = format.name() + (options.empty() ? "" : options[0]);
      const auto file = bake_as(format.format, art_for(format.format), options);
      const auto lossless = bake_as(PageFormat::rgba8, art_for(format.format), options);
      const Textures textures(file);
      const Picture drawn = textures.draw(parade(file), view);
      keep_for_a_look("sprites-" + name, textures.draw(parade(file), close_up));
      BOOST_TEST_INFO_SCOPE(name);
      BOOST_TEST(largest_difference(drawn, drawn_by_hand(file, view)) <= format.driver_slack + 2);
      BOOST_TEST(largest_difference(drawn, Textures(lossless).draw(parade(lossless), view)) <=
                 format.loss);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_kept_page_grows_to_whole_blocks_and_its_rects_stay) {
  for (const Format& format : formats) {
    const auto file = bake_as(format.format, "art/opaque/sheet.atlas", {});
    const int side = layout_of(format.format).block_side;
    BOOST_TEST(file.pages()[0].width == (side == 6 ? 42 : 40));
    BOOST_TEST(file.pages()[0].height == 24);
    BOOST_CHECK(file.find("corner")->rect == (atlasbin::Rect{26, 14, 11, 7}));
    const Picture drawn = Textures(file).draw({*file.patch(*file.find("corner"), 0, 0)}, {11, 7});
    BOOST_TEST(largest_difference(drawn, tile(37, 21).crop(26, 14, 11, 7)) <= format.loss);
  }
}

/// On a backdrop of the sprites' own colour, all that shows is fringe.
BOOST_AUTO_TEST_CASE(bilinear_filtering_shows_no_fringe) {
  const uint32_t colour = rgba(200, 150, 90);
  const auto flat = [&](int /*x*/, int /*y*/) { return colour; };
  write("flat/opaque/dot.png", Picture(1, 1, colour));
  write("flat/opaque/tile.png", Picture(12, 24, colour));
  write("flat/hard.png", ball(23, 19, 0.01, flat));
  write("flat/soft.png", ball(37, 29, 2, flat));
  const auto fringe = [&](PageFormat format, const Words& options) {
    const auto file = bake_as(format, format == PageFormat::bc1 ? "flat/opaque" : "flat", options);
    const View view{400, 170, Filter::linear, colour, 4.7F};
    const Picture drawn = Textures(file).draw(parade(file, 0.3F), view);
    keep_for_a_look(
        "fringe-" + std::string(layout_of(format).name) + (options.empty() ? "" : options[0]),
        drawn);
    return largest_difference(drawn, Picture(view.width, view.height, colour));
  };
  BOOST_TEST(fringe(PageFormat::rgba8, {}) > 40);  // The hidden black shows here.
  for (const Format& format : formats) {
    BOOST_TEST_INFO_SCOPE(format.name());
    BOOST_TEST(fringe(format.format, {"--bleed"}) <= format.fringe);
    BOOST_TEST(fringe(format.format, {"--premultiply"}) <= format.fringe);
    BOOST_TEST(fringe(format.format, {}) <= format.fringe);
  }
}

BOOST_AUTO_TEST_CASE(adding_a_sprite_changes_no_other) {
  const auto sprites_of = [](const atlasbin::File& file) {
    const Textures textures(file);
    std::map<std::string, std::pair<atlasbin::Rect, Picture>> sprites;
    for (const atlasbin::Sprite& sprite : file.sprites()) {
      const auto [x, y, width, height] = sprite.rect;
      sprites[std::string(sprite.name)] = {sprite.rect,
                                           textures.texels(sprite.page).crop(x, y, width, height)};
    }
    return sprites;
  };
  for (const Words& options : {Words{"--repack"}, Words{"--repack", "--padding", "0", "--bleed"}}) {
    for (const Format& format : formats) {
      BOOST_TEST_INFO_SCOPE(format.name());
      fs::remove("art/opaque/new.png");
      const auto before = sprites_of(bake_as(format.format, art_for(format.format), options));
      write("art/opaque/new.png", noise(41, 33));
      const auto after = sprites_of(bake_as(format.format, art_for(format.format), options));
      size_t moved = 0;
      for (const auto& [name, sprite] : before) {
        BOOST_TEST(after.at(name).second == sprite.second, name);
        moved += after.at(name).first != sprite.first ? 1U : 0U;
      }
      BOOST_TEST(moved > 0U);
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gpu_test
