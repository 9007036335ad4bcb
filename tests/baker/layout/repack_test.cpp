#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>

#include "support/project.hpp"

namespace repack_test {

using namespace support;
using atlasbin::Status;

bool are_apart(const atlasbin::Rect& a, const atlasbin::Rect& b, int gap) {
  return a.x + a.width + gap <= b.x || b.x + b.width + gap <= a.x || a.y + a.height + gap <= b.y ||
         b.y + b.height + gap <= a.y;
}

/// A sprite's visible pixels on its page, extruded on the sides that were not trimmed.
atlasbin::Rect cell_of(const atlasbin::Sprite& sprite, const Picture& frame, bool trim,
                       int extrude) {
  const auto reach = [&](int x, int y, int width, int height) {
    return trim && frame.crop(x, y, width, height) == Picture(width, height) ? -1 : extrude;
  };
  const int left = reach(0, 0, 1, frame.height);
  const int top = reach(0, 0, frame.width, 1);
  return {sprite.rect.x - left, sprite.rect.y - top,
          left + sprite.rect.width + reach(frame.width - 1, 0, 1, frame.height),
          top + sprite.rect.height + reach(0, frame.height - 1, frame.width, 1)};
}

void check_spacing(const atlasbin::File& file, const std::vector<Picture>& frames, bool trim,
                   int padding, int extrude) {
  std::vector<std::pair<atlasbin::Sprite, atlasbin::Rect>> cells;
  for (const atlasbin::Sprite& sprite : file.sprites()) {
    if (sprite.rect.width == 0 || sprite.rect.height == 0) continue;
    cells.emplace_back(sprite, cell_of(sprite, frames[sprite.id], trim, extrude));
  }
  for (const auto& [a, cell] : cells) {
    const atlasbin::Page page = file.pages()[a.page];
    BOOST_CHECK(cell.x >= 0 && cell.x + cell.width <= page.width);
    BOOST_CHECK(cell.y >= 0 && cell.y + cell.height <= page.height);
    for (const auto& [b, other] : cells) {
      if (b.page != a.page || b.rect == a.rect) continue;
      if (!are_apart(cell, other, padding) || !are_apart(a.rect, b.rect, 0)) {
        BOOST_ERROR(a.name << " crowds " << b.name);
      }
    }
  }
}

BOOST_FIXTURE_TEST_SUITE(repack, Project)

BOOST_AUTO_TEST_CASE(random_sprites_keep_their_distance_and_their_pixels) {
  for (uint32_t seed = 0; seed < 40; ++seed) {
    Random random(seed);
    const Picture sheet =
        random_art(random, 90, 90, 0).fill(0, 0, 90, 12, 0).fill(30, 0, 15, 90, rgba(9, 9, 9, 0));
    std::string entries;
    std::vector<Picture> expected;
    for (int i = random.from(1, 60); i > 0; --i) {
      const std::array box{random.from(0, 50), random.from(0, 50), random.from(0, 40),
                           random.from(0, 40)};
      entries +=
          fmt::format("s{:02}:{},{},{},{}\n", expected.size(), box[0], box[1], box[2], box[3]);
      expected.push_back(sheet.crop(box[0], box[1], box[2], box[3]).drawn());
    }
    write_sheet("a", sheet, entries);
    const int padding = random.from(0, 3);
    const int extrude = random.from(0, 2);
    const bool pot = seed % 4 == 0;
    const int most = pot ? 128 : random.from(44, 300);
    const auto file =
        bake({"a.atlas", "--repack", "--padding", std::to_string(padding), "--extrude",
              std::to_string(extrude), "--max-size", std::to_string(most),
              pot             ? "--pot"
              : seed % 4 == 1 ? "--no-trim"
                              : "-q"});

    BOOST_TEST_REQUIRE(file.sprites().size() == expected.size());
    check_spacing(file, expected, seed % 4 != 1, padding, extrude);
    for (const atlasbin::Sprite& sprite : file.sprites()) {
      BOOST_TEST(picture_of(file, sprite).drawn() == expected[sprite.id]);
      BOOST_CHECK(seed % 4 != 1 || !sprite.trimmed() || expected[sprite.id].pixels.empty());
    }
    for (const atlasbin::Page& page : file.pages()) {
      BOOST_TEST(std::max(page.width, page.height) <= most);
      BOOST_CHECK(!pot || std::has_single_bit(page.byte_size()));
    }
  }
}

BOOST_AUTO_TEST_CASE(trimming_keeps_what_is_drawn_and_where) {
  write("a.png", Picture(32, 16).paste(noise(6, 4), 4, 2));
  write("a.atlas", "1\n2\nart:0,0,8,8,3,1\nblank:8,0,8,8\nflat:0,0,0,4\n");
  const auto file = bake({"a.atlas", "--repack"});
  const atlasbin::Sprite art = *file.find("art");
  BOOST_CHECK((art.trim == atlasbin::Trim{3, 1, 16, 16}));
  BOOST_CHECK((art.size == atlasbin::Size{8, 8}));
  // The corner is at 100 - 3, 50 - 1, and the trim is two page pixels to a unit.
  BOOST_CHECK((art.quad(100, 50) == atlasbin::Quad{98.5F, 49.5F, 4, 3}));
  BOOST_TEST(file.find("blank")->quad(0, 0).width == 0);
  BOOST_CHECK((file.find("blank")->size == atlasbin::Size{8, 8}));
  BOOST_TEST(file.find("flat").status() == Status::ok);
  BOOST_TEST(page_of(file, 0) == Picture(8, 6).paste(noise(6, 4), 1, 1));
}

BOOST_AUTO_TEST_CASE(identical_images_are_stored_once_across_atlases) {
  const Picture framed = Picture(10, 10).paste(noise(8, 8), 1, 1);
  write_sheet("a", framed, "one:0,0,10,10\n");
  write_sheet("b", Picture(20, 20).paste(noise(8, 8), 5, 6), "two:0,0,20,20\n");
  const auto file = bake({".", "--repack"});
  BOOST_CHECK(file.find("one")->rect == file.find("two")->rect);
  BOOST_TEST(page_of(file, 0) == framed);
}

BOOST_AUTO_TEST_CASE(the_pixels_around_an_untrimmed_sprite_continue_its_edge) {
  std::string entries;
  Picture sheet(90, 10);
  for (int i = 0; i < 9; ++i) {
    sheet.paste(noise(5, 5, static_cast<uint32_t>(i)), 10 * i + 2, 2);
    entries += fmt::format("s{}:{},2,5,5\n", i, 10 * i + 2);
  }
  write_sheet("a", sheet, entries);
  for (const int extrude : {0, 2}) {
    const auto file = bake({"a.atlas", "--repack", "--extrude", std::to_string(extrude)});
    const Picture page = page_of(file, 0);
    for (const atlasbin::Sprite& sprite : file.sprites()) {
      const atlasbin::Rect rect = sprite.rect;
      for (int y = std::max(0, rect.y - extrude - 1);
           y < std::min(page.height, rect.y + 6 + extrude); ++y) {
        for (int x = std::max(0, rect.x - extrude - 1);
             x < std::min(page.width, rect.x + 6 + extrude); ++x) {
          const int edge_x = std::clamp(x, rect.x, rect.x + 4);
          const int edge_y = std::clamp(y, rect.y, rect.y + 4);
          const int distance = std::max(std::abs(x - edge_x), std::abs(y - edge_y));
          BOOST_TEST(page.at(x, y) ==
                     (distance <= std::max(extrude, 1) ? page.at(edge_x, edge_y) : 0));
        }
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(a_sprite_may_fill_a_page_but_no_more) {
  write_sheet("a", noise(64, 64), "boss:0,0,64,64\n");
  BOOST_TEST(bake({"a.atlas", "--repack", "--max-size", "64", "--pot"}).pages()[0].width == 64);
  BOOST_TEST(contains(errors_of({"a.atlas", "--repack", "--max-size", "63"}),
                      "a.atlas:3: error: the sprite 'boss' is 64x64"));
  BOOST_TEST(contains(errors_of({"a.atlas", "--repack", "--max-size", "64", "--extrude", "1"}),
                      "too large for a page"));
}

BOOST_AUTO_TEST_CASE(only_blank_sprites_still_make_a_sound_file) {
  write_sheet("a", Picture(8, 8), "blank:0,0,8,8\n");
  BOOST_TEST(picture_of(bake({"a.atlas", "--repack"}), "blank") == Picture(8, 8));
  write_sheet("a", Picture(8, 8), "flat:0,0,0,5\n");
  BOOST_CHECK(bake({"a.atlas", "--repack", "--no-trim"}).find("flat")->rect == atlasbin::Rect());
}

BOOST_AUTO_TEST_CASE(the_summary_gives_the_fill_and_names_cropped_sheets) {
  write_sheet("cropped", noise(8, 9), "a:0,0,8,8\n");
  write_sheet("whole", Picture(9, 9).paste(noise(8, 8, 2), 0, 0), "b:0,0,8,8\n");
  const std::string summary = run({"bake", ".", "-o", "out", "--repack"}).out;
  BOOST_TEST(contains(summary, "1 page, packed 88% full"));  // 128 pixels of 8 by 18.
  BOOST_TEST(contains(summary, "outside any sprite from:\n  cropped.png\n"));
  BOOST_TEST(!contains(summary, "whole.png"));
}

BOOST_AUTO_TEST_CASE(many_sprites_leave_little_waste) {
  Random random(4);
  std::string entries;
  int padded_area = 0;
  for (int i = 0; i < 1500; ++i) {
    const std::array size{random.from(4, 40), random.from(4, 40)};
    entries += fmt::format("s{}:{},{},{},{}\n", i, i % 40, i / 40, size[0], size[1]);
    padded_area += (size[0] + 2) * (size[1] + 2);
  }
  write_sheet("a", noise(80, 80), entries);
  const auto file = bake({"a.atlas", "--repack", "--max-size", "512"});
  int page_area = 0;
  for (const atlasbin::Page& page : file.pages()) page_area += page.width * page.height;
  BOOST_TEST(page_area < padded_area * 1.03);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace repack_test
