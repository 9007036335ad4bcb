#include <fmt/format.h>

#include "support/project.hpp"

namespace aligned_pages_test {

using namespace support;

BOOST_FIXTURE_TEST_SUITE(aligned_pages, Project)

BOOST_AUTO_TEST_CASE(no_texel_block_of_any_level_is_read_for_two_sprites) {
  Random random(3);
  for (int i = 0; i < 30; ++i) {
    const Picture art = noise(random.from(1, 30), random.from(1, 30), random.word());
    write(fmt::format("art/{}.png", i),
          Picture(art.width + 5 * (i % 2), art.height + i % 3).paste(art, 3 * (i % 2), 0));
  }
  for (const auto& [format, block, mips] :
       {std::tuple("rgba8", 1, 3), {"bc3", 4, 0}, {"bc3", 4, 2}, {"astc6x6", 6, 1}}) {
    const auto file =
        bake({"art", "--format", format, "--mips", std::to_string(mips), "--compress", "fast"});
    const atlasbin::Page page = file.pages()[0];
    const int unit = block << mips;
    const int reach = ((1 << mips) + 1) / 2;
    BOOST_TEST_REQUIRE(file.pages().size() == 1U);
    BOOST_TEST((page.width % unit == 0 && page.height % unit == 0));
    BOOST_TEST(page.levels == mips + 1);
    Picture readers(page.width / unit, page.height / unit);
    for (const atlasbin::Sprite& sprite : file.sprites()) {
      const auto [x, y, width, height] = sprite.rect;
      for (int row = (y - reach) / unit; row <= (y + height - 1 + reach) / unit; ++row) {
        for (int column = (x - reach) / unit; column <= (x + width - 1 + reach) / unit; ++column) {
          BOOST_TEST(readers.at(column, row)++ == 0U);
        }
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(a_kept_page_is_extended_and_filtered_whole) {
  write_sheet("s", Picture(10, 5, red), "a:7,1,3,4\n");
  const auto blocks = bake({"s.atlas", "--format", "bc7"});
  BOOST_TEST((blocks.pages()[0].width == 12 && blocks.pages()[0].height == 8));
  BOOST_CHECK((blocks.find("a")->rect == atlasbin::Rect{7, 1, 3, 4}));

  const auto mipped = bake({"s.atlas", "--mips", "8"});
  BOOST_TEST(page_of(mipped, 0) == Picture(10, 5, red));
  BOOST_TEST(mipped.pages()[0].levels == 4);  // 10, 5, 2 and 1 wide.
}

BOOST_AUTO_TEST_CASE(an_image_that_fills_a_page_needs_no_gutter) {
  write("art/a.png", noise(64, 64));
  write("art/b.png", noise(4, 4));
  const auto file = bake({"art", "--format", "bc1", "--mips", "1", "--max-size", "64"});
  BOOST_CHECK((file.find("a")->rect == atlasbin::Rect{0, 0, 64, 64}));
  BOOST_TEST(file.pages().size() == 2U);
}

BOOST_AUTO_TEST_CASE(an_original_page_is_its_file) {
  write("art/a.png", Picture(9, 7).fill(2, 2, 2, 2, red));
  const auto file = bake({"art", "--format", "original", "--resolution", "0.5"});
  const auto bytes = *file.view_page(0);
  BOOST_TEST((std::string(reinterpret_cast<const char*>(bytes.data()), bytes.size()) ==
              read("art/a.png")));
  BOOST_CHECK((file.find("a")->rect == atlasbin::Rect{0, 0, 9, 7}));
}

BOOST_AUTO_TEST_CASE(what_a_format_cannot_hold_is_an_error) {
  write("art/a.png", Picture(8, 8).fill(2, 2, 2, 2, red));
  const std::vector<std::pair<Words, std::string>> bakes{
      {{"--format", "bc1"}, "the sprite 'a' is not opaque, and bc1 has no alpha"},
      {{"--format", "bc1", "--keep", "*"}, "art/a.png is not opaque"},
      {{"--format", "original", "--mips", "1"}, "has the format original, but has mips"},
      {{"--format", "original", "--premultiply"}, "cannot premultiply it"},
      {{"--format", "astc6x6", "--pot"}, "--pot contradicts the format astc6x6"},
      {{"--resolution", "-1"}, "--resolution takes a positive number"}};
  for (auto [words, message] : bakes) {
    words.emplace_back("art");
    BOOST_TEST(contains(errors_of(words), message));
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace aligned_pages_test
