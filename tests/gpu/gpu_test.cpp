// Every page format on a real driver.
#include <cmath>

#include "gpu/screen.hpp"
#include "support/one_page.hpp"
#include "texels/texels.hpp"

namespace gpu_test {

using namespace support;
using atlasbin::PageFormat;

struct Format {
  PageFormat format;
  int driver_slack;  ///< Specifications leave a driver this much room in rounding.
  int loss;          ///< The most that the smooth art here may change by.

  std::string name() const { return std::string(layout_of(format).name); }
};

constexpr std::array<Format, 6> formats{{{PageFormat::bc1, 2, 14},
                                         {PageFormat::bc3, 2, 22},
                                         {PageFormat::bc7, 0, 12},
                                         {PageFormat::astc4x4, 1, 14},
                                         {PageFormat::astc6x6, 1, 40},
                                         {PageFormat::astc8x8, 1, 60}}};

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

BOOST_FIXTURE_TEST_SUITE(gpu, Project)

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
  const Textures lossless(open("page.atlasbin"));
  for (int level = 0; level < 8; ++level) {
    BOOST_TEST(lossless.texels(0, level) == levels[static_cast<size_t>(level)]);
  }
  one_page_file(PageFormat::original, {levels[3]});
  BOOST_TEST(Textures(open("page.atlasbin")).texels(0) == levels[3]);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gpu_test
